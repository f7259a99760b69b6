// The loser of each fixture is out. Fixtures are numbered round by round, so the final is the last.
import { other, perSeat, pick, SEATS, seededRng } from '../kernel/index.ts';
import type { TournamentRules } from './rules.ts';
import { pairFixtures, setResult, starterFirst, tallyBy } from './rules.ts';
import type { Decision, Entrant, Fixture, TournamentState } from './state.ts';
import { addFixture, decisionIn, isUnplayed, sideOf, walkover } from './state.ts';

/** The series itself, and three more. */
const DRAWS_BEFORE_LOT = 4;

/** The seeds from the top of a bracket to its bottom, so that the best meet last, and have the byes. */
const seedsFor = (places: number): number[] =>
  places === 1 ? [0] : seedsFor(places / 2).flatMap((seed) => [seed, places - 1 - seed]);

const firstRoundSize = ({ fixtures }: TournamentState): number => (fixtures.length + 1) / 2;

const winnerOf = ({ players, result }: Fixture): Entrant | null =>
  result && result.winner !== null ? players[result.winner] : null;

/** Whether a change to its result would undo something that has been played or ruled on since. */
export function isBuiltOn(state: TournamentState, { id }: Fixture): boolean {
  const next = state.fixtures[firstRoundSize(state) + Math.floor(id / 2)];
  return !!next && (next.series.length > 0 || next.ruling !== null || isBuiltOn(state, next));
}

function decide({ lots }: TournamentState, fixture: Fixture): Decision | null {
  const { players, series, id } = fixture;
  if (players.includes(null)) return { by: 'bye', winner: players[0] ? 0 : players[1] ? 1 : null };
  const decision = decisionIn(fixture);
  if (decision?.by !== 'play' || decision.winner !== null) return decision;
  if (series.length < DRAWS_BEFORE_LOT) return walkover(fixture);
  return { by: 'lot', winner: pick(seededRng(`${lots}/${id}`), SEATS) };
}

export const knockout: TournamentRules = {
  mostEntrants: 256,
  draw(state) {
    const seeds = seedsFor(2 ** Math.ceil(Math.log2(Math.max(2, state.entrants.length))));
    for (let round = 1, ties = seeds.length / 2; ties >= 1; round++, ties /= 2)
      for (let tie = 0; tie < ties; tie++) {
        const seeded = (side: number): Entrant | null => state.entrants[seeds[2 * tie + side] ?? -1] ?? null;
        addFixture(state, round, round === 1 ? perSeat(seeded) : [null, null]);
      }
  },
  /** The whole bracket is gone through again, which is quick, and lets a ruling change what follows from it. */
  settle(state) {
    const opening = firstRoundSize(state);
    for (const entrant of state.entrants) [entrant.fixtures, entrant.tally] = [[], null];
    for (const fixture of state.fixtures) {
      const before = 2 * (fixture.id - opening);
      const feeders = before < 0 ? [] : state.fixtures.slice(before, before + 2);
      if (before >= 0) fixture.players = perSeat((side) => (feeders[side] ? winnerOf(feeders[side]) : null));
      for (const entrant of fixture.players) entrant?.fixtures.push(fixture);
      setResult(fixture, feeders.every(({ result }) => result) ? decide(state, fixture) : null);
    }
  },
  pair: (state, pool) => pairFixtures(state, pool, knockout),
  pairingOf(fixture) {
    const [[a, b], last] = [fixture.players, fixture.series.at(-1)];
    if (!a || !b || !isUnplayed(fixture)) return null;
    const inTurn = last && other(last.starter) === 1 ? ([b, a] as const) : ([a, b] as const);
    return { fixture: fixture.id, players: last ? inTurn : starterFirst(a, b) };
  },
  /** A bye or a lot leads on, but is no series won. */
  score(entrant) {
    const tally = tallyBy(entrant, () => 1);
    const earned = tally.earned.map((points, index) => (entrant.fixtures[index]?.result?.by === 'lot' ? 0 : points));
    return { ...tally, earned, points: earned.reduce((sum, points) => sum + points, 0) };
  },
  /** How far they have come. Whoever is still in stands above those who went out in the same round. */
  merits: () => (entrant) => {
    const last = entrant.fixtures.at(-1);
    const out = last?.result && last.result.winner !== sideOf(last, entrant);
    return [last?.round ?? 0, out ? 0 : 1];
  },
};
