import type { Millis, Shape } from '@crosscade/core/kernel';
import { SEATS } from '@crosscade/core/kernel';
import type { Match } from '@crosscade/core/match';
import { comingForfeit, standingOf } from '@crosscade/core/match';
import type { SlowMatch } from '@crosscade/core/protocol';
import type { Ports } from '../ports.ts';
import type { MatchHeader, SlowTurn, StoredSlowMatch } from '../store/match-store.ts';
import { gameOf } from './terms.ts';

/** How a slow match stands at lounge time `now`, which is round time `at`. */
export function slowTurnOf({ terms, players }: MatchHeader, match: Match<Shape>, now: Millis, at: Millis): SlowTurn {
  const game = gameOf(terms);
  const forfeit = comingForfeit(game, match);
  const { over, winner } = standingOf(match);
  const awaited = over ? [] : match.round.ending ? (forfeit?.seats ?? []) : game.actors(match.round.state);
  const due = forfeit ? now + forfeit.at - at : now;
  // Between two rounds the computer waits for the person.
  const thinking = match.round.ending && awaited.length > 1 ? false : awaited.some((seat) => players[seat]?.level);
  return {
    players: SEATS.flatMap((seat) => {
      const verdict = winner === seat ? 'won' : winner === null && match.forfeited === null ? 'draw' : 'lost';
      const { id = '', level } = players[seat] ?? {};
      return level ? [] : { id, yourMove: awaited.includes(seat), verdict: over ? verdict : undefined };
    }),
    due,
    wake: over ? null : thinking ? now : due,
  };
}

export const listedSlowMatch = (
  { header: { id, terms, players, contest }, yourMove, due, verdict }: StoredSlowMatch,
  { date, time }: Pick<Ports, 'date' | 'time'>,
): SlowMatch => ({
  match: id,
  game: terms.game,
  players,
  contest: contest?.id,
  yourMove,
  due: date() + due - time.now(),
  verdict,
});
