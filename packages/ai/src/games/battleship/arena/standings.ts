import type { Pair } from '@crosscade/core/kernel';
import { other, perSeat, SEATS } from '@crosscade/core/kernel';
import type { Duel } from './duel.ts';
import type { Interval } from './statistics.ts';
import { winRate } from './statistics.ts';

/** How one bot has fared. A round won by forfeit is a win, but says nothing of its aim. */
export interface Tally {
  readonly rounds: number;
  readonly wins: number;
  readonly forfeits: number;
  readonly fleetsSunk: number;
  /** In the rounds where it sank the fleet. */
  readonly shots: number;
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

const NOTHING: Tally = { rounds: 0, wins: 0, forfeits: 0, fleetsSunk: 0, shots: 0 };

const sum = (a: Tally, b: Tally): Tally => ({
  rounds: a.rounds + b.rounds,
  wins: a.wins + b.wins,
  forfeits: a.forfeits + b.forfeits,
  fleetsSunk: a.fleetsSunk + b.fleetsSunk,
  shots: a.shots + b.shots,
});

export const meanShots = ({ shots, fleetsSunk }: Tally): number | null => (fleetsSunk > 0 ? shots / fleetsSunk : null);

/** Everybody against everybody, with nothing played yet. */
export function pairingsOf(count: number): Pairing[] {
  const places = Array.from({ length: count }, (_, place) => place);
  return places.flatMap((a) => places.slice(a + 1).map((b) => ({ entrants: [a, b], tallies: [NOTHING, NOTHING] })));
}

export function withDuel({ entrants, tallies }: Pairing, { winner, fault, shots }: Duel): Pairing {
  const won = { ...NOTHING, rounds: 1, wins: 1, ...(fault ? {} : { fleetsSunk: 1, shots: shots[winner] }) };
  const lost = { ...NOTHING, rounds: 1, forfeits: fault ? 1 : 0 };
  return { entrants, tallies: perSeat((seat) => sum(tallies[seat], seat === other(winner) ? lost : won)) };
}

/** The best win rate comes first. */
export function standingsOf(pairings: readonly Pairing[]): Placing[] {
  const totals: Tally[] = [];
  for (const { entrants, tallies } of pairings) {
    for (const seat of SEATS) totals[entrants[seat]] = sum(totals[entrants[seat]] ?? NOTHING, tallies[seat]);
  }
  const rated = totals.map((tally, entrant) => ({ ...tally, entrant, rate: winRate(tally.wins, tally.rounds) }));
  return rated
    .map((one) => ({ ...one, rank: 1 + rated.filter(({ rate }) => rate.value > one.rate.value).length }))
    .sort((a, b) => a.rank - b.rank);
}
