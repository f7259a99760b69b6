import type { GameId } from '@crosscade/core/games';
import { games } from '@crosscade/core/games';
import { recordOf } from '@crosscade/core/match';
import type { RunTerms, PlayedDeal } from './play-round.ts';
import { starterOf } from './play-round.ts';

/** A deal as a replay holds it, where a forfeit is a resignation. */
export function recordOfDeal<K extends GameId>(
  { game, options }: RunTerms<K>,
  { setup, moves, forfeit }: PlayedDeal<K>,
  round: number,
): unknown {
  const rules = games[game];
  return recordOf(game, rules, options, {
    rulesVersion: rules.rulesVersion,
    first: starterOf(round, rules.seats(options)),
    setup,
    events: [
      ...moves.map(({ seat, move }) => ({ type: 'move', seat, move, at: 0 }) as const),
      ...(forfeit ? [{ type: 'resign', seat: forfeit.seat, at: 0 } as const] : []),
    ],
  });
}
