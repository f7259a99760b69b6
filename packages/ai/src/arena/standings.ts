import type { GameId } from '@crosscade/core/games';
import type { Pair, Seat } from '@crosscade/core/kernel';
import { perSeat, SEATS } from '@crosscade/core/kernel';
import type { ArenaRound } from './play-round.ts';
import type { Interval } from './statistics.ts';
import { winRate } from './statistics.ts';

/** How one bot has fared. */
export interface Tally {
  readonly rounds: number;
  readonly wins: number;
  readonly draws: number;
  readonly forfeits: number;
  /** The rounds that have a figure by the game's measure, and the sum of those. */
  readonly measured: number;
  readonly total: number;
}

export interface Pairing {
  /** Places in the list of entrants, the earlier one first. */
  readonly entrants: Pair<number>;
  readonly tallies: Pair<Tally>;
}

export interface Placing extends Tally {
  readonly entrant: number;
  /** Equal win rates share a rank. */
  readonly rank: number;
  readonly rate: Interval;
}

const NOTHING: Tally = { rounds: 0, wins: 0, draws: 0, forfeits: 0, measured: 0, total: 0 };

const sum = (a: Tally, b: Tally): Tally => ({
  rounds: a.rounds + b.rounds,
  wins: a.wins + b.wins,
  draws: a.draws + b.draws,
  forfeits: a.forfeits + b.forfeits,
  measured: a.measured + b.measured,
  total: a.total + b.total,
});

export const meanOf = ({ total, measured }: Tally): number | null => (measured > 0 ? total / measured : null);

/** A draw counts as half a win. */
export const rateOf = ({ wins, draws, rounds }: Tally): Interval => winRate(wins + draws / 2, rounds);

/** Everybody against everybody, with nothing played yet. */
export function pairingsOf(count: number): Pairing[] {
  const places = Array.from({ length: count }, (_, place) => place);
  return places.flatMap((a) => places.slice(a + 1).map((b) => ({ entrants: [a, b], tallies: [NOTHING, NOTHING] })));
}

export function withRound<K extends GameId>(
  { entrants, tallies }: Pairing,
  { winner, faults, figures }: ArenaRound<K>,
): Pairing {
  const tallyOf = (side: Seat): Tally => ({
    rounds: 1,
    wins: Number(winner === side),
    draws: Number(winner === null),
    forfeits: Number(faults[side] !== null),
    measured: Number(figures[side] !== null),
    total: figures[side] ?? 0,
  });
  return { entrants, tallies: perSeat((side) => sum(tallies[side], tallyOf(side))) };
}

/** The best win rate comes first. */
export function standingsOf(pairings: readonly Pairing[]): Placing[] {
  const totals: Tally[] = [];
  for (const { entrants, tallies } of pairings) {
    for (const seat of SEATS) totals[entrants[seat]] = sum(totals[entrants[seat]] ?? NOTHING, tallies[seat]);
  }
  const rated = totals.map((tally, entrant) => ({ ...tally, entrant, rate: rateOf(tally) }));
  return rated
    .map((one) => ({ ...one, rank: 1 + rated.filter(({ rate }) => rate.value > one.rate.value).length }))
    .sort((a, b) => a.rank - b.rank);
}
