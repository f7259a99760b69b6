// Everybody meets everybody, once or twice, in any order.
import type { Pair } from '../kernel/index.ts';
import type { TournamentRules } from './rules.ts';
import { pairFixtures, setResult, tallyBy, tallyOf } from './rules.ts';
import type { Entrant, TournamentState } from './state.ts';
import { addFixture, decisionIn, isUnplayed, rivalIn } from './state.ts';

const POINTS = { won: 1, draw: 0.5 };

/** The circle method: one stays put while the others move round. With an odd number, the one who stays is nobody. */
function roundsOf(entrants: readonly Entrant[]): Pair<Entrant>[][] {
  const circle = entrants.length - 1 + (entrants.length % 2);
  return Array.from({ length: circle }, (_, round) =>
    Array.from({ length: (circle + 1) / 2 }, (_, step): Pair<Entrant>[] => {
      const [a, b] = [(round + step) % circle, step === 0 ? circle : (round + circle - step) % circle];
      // Each entrant starts against every second one of the others.
      const [first, second] = (a + b) % 2 === Number(a < b) ? [entrants[a], entrants[b]] : [entrants[b], entrants[a]];
      return first && second ? [[first, second]] : [];
    }).flat(),
  );
}

/** The points that were taken from each rival, each weighed by `weight`. */
function pointsOff(entrant: Entrant, weight: (rival: Entrant) => number): number {
  const { earned } = tallyOf(entrant, league);
  return entrant.fixtures.reduce((sum, fixture, index) => {
    const rival = rivalIn(fixture, entrant);
    return sum + (rival ? (earned[index] ?? 0) * weight(rival) : 0);
  }, 0);
}

const pointsOf = (entrant: Entrant): number => tallyOf(entrant, league).points;

/** At the closing date, an unplayed fixture goes to whichever of its two has fewer left unplayed. */
export function forfeitUnplayed({ entrants, fixtures }: TournamentState): void {
  const owed = new Map<Entrant | null, number>(entrants.map((one) => [one, one.fixtures.filter(isUnplayed).length]));
  for (const fixture of fixtures.filter(isUnplayed)) {
    const [first = 0, second = 0] = fixture.players.map((entrant) => owed.get(entrant));
    fixture.ruling =
      first === second ? { by: 'void', winner: null } : { by: 'forfeit', winner: first < second ? 0 : 1 };
  }
}

export const league: TournamentRules = {
  mostEntrants: 32,
  draw(state) {
    const rounds = roundsOf(state.entrants);
    for (let meeting = 0; meeting < state.meetings; meeting++)
      for (const [round, pairs] of rounds.entries())
        for (const [a, b] of pairs) addFixture(state, meeting * rounds.length + round + 1, meeting ? [b, a] : [a, b]);
  },
  settle({ closed }, changed) {
    for (const fixture of changed) {
      const called = closed && fixture.series.length === 0 ? ({ by: 'void', winner: null } as const) : null;
      setResult(fixture, decisionIn(fixture) ?? called);
    }
  },
  pair: (state, pool) => pairFixtures(state, pool, league),
  pairingOf(fixture) {
    const [a, b] = fixture.players;
    if (!a || !b || !isUnplayed(fixture)) return null;
    const earlier = a.fixtures.some((other) => other.id < fixture.id && !other.result && other.players.includes(b));
    return earlier ? null : { fixture: fixture.id, players: [a, b] };
  },
  score: (entrant) => tallyBy(entrant, (verdict) => POINTS[verdict]),
  /** Points, then those taken from the others on as many, then Sonneborn–Berger. */
  merits: () => (entrant) => [
    pointsOf(entrant),
    pointsOff(entrant, (rival) => Number(pointsOf(rival) === pointsOf(entrant))),
    pointsOff(entrant, pointsOf),
  ],
};
