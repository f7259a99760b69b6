import { games } from '@crosscade/core/games';
import type { Game, Shape } from '@crosscade/core/kernel';
import type { Terms } from '@crosscade/core/match';
import type { Contests } from './contests.ts';

function isFromHouse(terms: Terms): boolean {
  const game: Game<Shape> = games[terms.game];
  return game.solo?.fromHouse?.(terms.options) ?? false;
}

/** Whether a match on these terms, or its replay, would show a pupil the host's words before their turn. */
export const givesAwayClassWords = (contests: Contests, terms: Terms): boolean =>
  isFromHouse(terms) && contests.inPlay().some(({ stored }) => isFromHouse(stored.terms));
