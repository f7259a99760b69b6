import { games } from '@crosscade/core/games';
import type { BattleshipOptions, BattleshipView } from '@crosscade/core/games/battleship';
import type { Pair, Seat } from '@crosscade/core/kernel';
import { other, parse, SEATS } from '@crosscade/core/kernel';
import type { Bot } from '../../../bot.ts';

export interface Duel {
  readonly round: number;
  readonly winner: Seat;
  /** Why the loser forfeited, when they did: what their bot threw, or the rules' refusal. */
  readonly fault: Error | null;
  readonly shots: Pair<number>;
  /** The whole round, with both fleets revealed. */
  readonly view: BattleshipView;
}

/** Two bots that both repeat themselves would never finish. Beginner needs this many once in thirty million rounds. */
export const MOST_SHOTS = 2_000;

const rules = games.battleship;

/** Plays one round by the game's own rules. Seat 0 starts the odd rounds, and both bots are shown how it ended. */
export async function duel(bots: Pair<Bot<'battleship'>>, options: BattleshipOptions, round: number): Promise<Duel> {
  let state = rules.start({ options, first: round % 2 === 1 ? 0 : 1 });
  const shots: [number, number] = [0, 0];
  const end = (winner: Seat, fault: Error | null): Duel => {
    const view = rules.view(state, 'revealed');
    for (const seat of SEATS) bots[seat].review?.({ view, seat, round, at: 0, won: seat === winner });
    return { round, winner, fault, shots, view };
  };

  for (let [seat] = rules.actors(state); seat !== undefined; [seat] = rules.actors(state)) {
    try {
      if (shots[seat] >= MOST_SHOTS) throw new Error(`It has not sunk the fleet in ${MOST_SHOTS} shots.`);
      const move = parse(
        rules.schemas.move,
        await bots[seat].move({ view: rules.view(state, seat), seat, round, at: 0 }),
        'move',
      );
      const next = move.ok ? rules.apply(state, seat, move.value, 0) : move;
      if (!next.ok) throw new Error(next.reason);
      if (move.ok && move.value.type === 'fire') shots[seat]++;
      if (move.ok && move.value.type === 'volley') shots[seat] += move.value.cells.length;
      state = next.value;
    } catch (error) {
      return end(other(seat), error instanceof Error ? error : new Error(String(error)));
    }
  }
  return end(rules.outcome(state)?.verdicts[0] === 'won' ? 0 : 1, null);
}
