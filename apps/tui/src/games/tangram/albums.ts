import type { Scores } from '@crosscade/client/tangram';
import { figuresIn, POOL_NAMES, scoresFor } from '@crosscade/client/tangram';
import type { Category, Figure } from '@crosscade/core/games/tangram';
import { CATEGORIES } from '@crosscade/core/games/tangram';
import { clipped } from '../../widgets/text.ts';
import type { OwnFigures } from './figure-file.ts';

/** One category of the gallery. */
export interface Album {
  readonly title: string;
  /** Null for a player's own file. */
  readonly pool: Category | null;
  readonly figures: readonly Figure[];
}

export function albumsOf(own: OwnFigures | null): Album[] {
  const builtIn = CATEGORIES.map((pool) => ({
    title: POOL_NAMES[pool],
    pool,
    figures: figuresIn(pool),
  }));
  if (!own) return builtIn;
  return [...builtIn, { title: clipped(own.name, 24), pool: null, figures: own.figures.map(({ figure }) => figure) }];
}

export const solvedIn = (figures: readonly Figure[], scores: Scores): number =>
  figures.filter((figure) => scoresFor(scores, figure)).length;
