import type { Scores } from '@crosscade/client/tangram';
import { figuresIn, POOL_NAMES, scoresFor } from '@crosscade/client/tangram';
import type { Category, Figure } from '@crosscade/core/games/tangram';
import { CATEGORIES } from '@crosscade/core/games/tangram';
import { clipped } from '../../widgets/text.ts';
import type { OwnFigures } from './figure-file.ts';

/** One category of the gallery. */
export interface Album {
  readonly title: string;
  readonly source: Category | 'mine' | 'file';
  readonly figures: readonly Figure[];
}

export function albumsOf(own: OwnFigures | null, mine: readonly Figure[] = []): Album[] {
  const builtIn: Album[] = [
    ...CATEGORIES.map((source) => ({ title: POOL_NAMES[source], source, figures: figuresIn(source) })),
    { title: 'Mine', source: 'mine', figures: mine },
  ];
  if (!own) return builtIn;
  return [
    ...builtIn,
    { title: clipped(own.name, 18), source: 'file', figures: own.figures.map(({ figure }) => figure) },
  ];
}

export const solvedIn = (figures: readonly Figure[], scores: Scores): number =>
  figures.filter((figure) => scoresFor(scores, figure)).length;
