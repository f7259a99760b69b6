import { unwrap } from '../../../kernel/index.ts';
import type { Figure } from './figure.ts';
import { ANIMALS } from './gallery/animals.ts';
import { GEOMETRIC } from './gallery/geometric.ts';
import { LETTERS } from './gallery/letters.ts';
import { PEOPLE } from './gallery/people.ts';
import { THINGS } from './gallery/things.ts';
import { readNotation } from './notation.ts';

export const CATEGORIES = ['animals', 'people', 'things', 'letters', 'geometric'] as const;

export type Category = (typeof CATEGORIES)[number];

export interface GalleryFigure extends Figure {
  readonly category: Category;
  /** From 1 to 5, as the solver measures it. A test keeps the two in step. */
  readonly stars: number;
}

/** A line is the figure's stars, a space, and its notation. The names are model-labelled. */
const LINES: Readonly<Record<Category, string>> = {
  animals: ANIMALS,
  people: PEOPLE,
  things: THINGS,
  letters: LETTERS,
  geometric: GEOMETRIC,
};

let figures: readonly GalleryFigure[] | undefined;

/** The built-in figures. They are read on first use, which keeps them out of the program's start-up. */
export function gallery(): readonly GalleryFigure[] {
  figures ??= CATEGORIES.flatMap((category) =>
    LINES[category]
      .split('\n')
      .filter((line) => line !== '')
      .map((line) => ({ ...unwrap(readNotation(line.slice(2))), category, stars: Number(line[0]) })),
  );
  return figures;
}
