import { games } from '@crosscade/core/games';
import type { Game, Shape } from '@crosscade/core/kernel';
import type { Terms } from '@crosscade/core/match';

/** Whether a bot can play on these terms with no more than its protocol promises. */
export function suitsBots(terms: Terms): boolean {
  const game: Game<Shape> = games[terms.game];
  return game.suitsBots?.(terms.options) ?? true;
}
