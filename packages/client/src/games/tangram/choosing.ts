import type { Category, Figure } from '@crosscade/core/games/tangram';
import { gallery, MOST_IN_A_ROUND } from '@crosscade/core/games/tangram';
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse, seededRng, shuffled } from '@crosscade/core/kernel';
import type { Terms } from '../manifest.ts';
import { FIVE } from './history.ts';

/** A category of the gallery as it is shown: the easiest first. */
export const figuresIn = (category: Category): ReturnType<typeof gallery> =>
  gallery()
    .filter((figure) => figure.category === category)
    .sort((a, b) => a.stars - b.stars);

/** The terms with these figures to be dealt first, in this order. */
export function withFigures(terms: Terms<'tangram'>, figures: readonly Figure[]): Terms<'tangram'> {
  const chosen = figures.slice(0, MOST_IN_A_ROUND).map(({ name, outline }) => ({ name, outline }));
  return { ...terms, options: { ...terms.options, chosen } };
}

/** How many figures can be picked for a match: no more than it deals. */
export const mostPicked = ({ rounds }: Terms<'tangram'>): number =>
  rounds > 1 ? Math.min(rounds, MOST_IN_A_ROUND) : MOST_IN_A_ROUND;

/** Figures that were `picked` in a form leave its Fastest Five as it is: any that are missing are dealt at random. */
export function inModeOf(form: Terms<'tangram'>, picked: Terms<'tangram'>): Terms<'tangram'> {
  if (form.options.count !== FIVE || picked.options.count >= FIVE) return picked;
  return { ...picked, options: { ...picked.options, count: FIVE } };
}

/** A series takes a figure for each round. Otherwise those picked make one round, however many they are. */
export function withPicked(terms: Terms<'tangram'>, figures: readonly Figure[]): Terms<'tangram'> {
  const picked = figures.slice(0, mostPicked(terms));
  const count = terms.rounds > 1 ? 1 : Math.max(1, picked.length);
  return withFigures({ ...terms, options: { ...terms.options, count } }, picked);
}

/** A challenge carries only the figures that it can need, so a large file stays on its owner's device. */
export const withFiguresFrom = (terms: Terms<'tangram'>, figures: readonly Figure[], seed: string): Terms<'tangram'> =>
  withFigures(terms, shuffled(seededRng(`${seed}/figures`), figures).slice(0, terms.options.count * terms.rounds));

/** By name in any case. A gTans figure is called "figure 12", and its number alone is enough. */
export function findFigure(name: string, figures: readonly Figure[] = gallery()): Result<Figure> {
  const wanted = name
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ');
  const called = (figure: Figure): string => figure.name.toLowerCase().replace(/[\s_-]+/g, ' ');
  const found =
    figures.find((figure) => called(figure) === wanted) ??
    figures.find((figure) => called(figure) === `figure ${wanted}`);
  return found ? ok(found) : refuse(`There is no figure called "${name}": "crosscade figures" lists them.`);
}
