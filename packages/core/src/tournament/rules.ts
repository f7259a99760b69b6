import type { Pair } from '../kernel/index.ts';
import type { Entrant, Fixture, Tally, TournamentState } from './state.ts';
import { isUnplayed, sideOf, verdictOf } from './state.ts';

/** Two entrants for one series, the starter first. In a timed tournament it makes a fixture of its own. */
export interface Pairing {
  readonly fixture: number | null;
  readonly players: Pair<Entrant>;
}

/** Who can be seated now. */
export interface Pool {
  /** The longest wait first. */
  readonly free: readonly Entrant[];
  /** Whether they have waited long enough to meet their last opponent again. */
  impatient(entrant: Entrant): boolean;
}

/** One kind of tournament. */
export interface TournamentRules {
  readonly mostEntrants: number;
  /** Adds the fixtures that are known at the start. */
  draw(state: TournamentState): void;
  /** Brings up to date the results that follow from a change to these fixtures. */
  settle(state: TournamentState, changed: readonly Fixture[]): void;
  /** Nobody is in two of them. */
  pair(state: TournamentState, pool: Pool): Pairing[];
  /** For a fixture that can be played now, and else null. */
  pairingOf(fixture: Fixture): Pairing | null;
  score(entrant: Entrant): Tally;
  /** What ranks each entrant, the weightiest figure first. More is better. */
  merits(state: TournamentState): (entrant: Entrant) => readonly number[];
}

/** `worth` is told how many series in a row had been won before. A void one leaves that as it is. */
export function tallyBy(entrant: Entrant, worth: (verdict: 'won' | 'draw', winsBefore: number) => number): Tally {
  const tally = { points: 0, won: 0, drawn: 0, lost: 0 };
  let run = 0;
  const earned = entrant.fixtures.map((fixture) => {
    const verdict = fixture.result && verdictOf(fixture.result, sideOf(fixture, entrant));
    if (verdict === null || verdict === 'void' || verdict === 'bye') return 0;
    const points = verdict === 'lost' ? 0 : worth(verdict, run);
    tally[verdict === 'draw' ? 'drawn' : verdict]++;
    tally.points += points;
    run = verdict === 'won' ? run + 1 : 0;
    return points;
  });
  return { ...tally, earned, streak: worth('won', run) > worth('won', 0) };
}

/** The earliest fixtures whose entrants are both free. */
export function pairFixtures(state: TournamentState, { free }: Pool, rules: TournamentRules): Pairing[] {
  const left = new Set(free);
  return state.fixtures.flatMap((fixture) => {
    const ready = isUnplayed(fixture) && fixture.players.every((entrant) => entrant && left.has(entrant));
    const pairing = ready ? rules.pairingOf(fixture) : null;
    for (const entrant of pairing?.players ?? []) left.delete(entrant);
    return pairing ?? [];
  });
}

function startedLast(entrant: Entrant): boolean {
  const fixture = entrant.fixtures.findLast(({ series }) => series.length > 0);
  return !!fixture && fixture.series.at(-1)?.starter === sideOf(fixture, entrant);
}

/** Whoever has started less often comes first, or else whoever did not start last time. */
export const starterFirst = (one: Entrant, another: Entrant): Pair<Entrant> =>
  (one.starts - another.starts || Number(startedLast(one)) - Number(startedLast(another))) > 0
    ? [another, one]
    : [one, another];

export function compareMerits(a: readonly number[], b: readonly number[]): number {
  const differing = a.findIndex((figure, index) => figure !== b[index]);
  return differing < 0 ? 0 : (b[differing] ?? 0) - (a[differing] ?? 0);
}

export const tallyOf = (entrant: Entrant, rules: TournamentRules): Tally => (entrant.tally ??= rules.score(entrant));

export function setResult(fixture: Fixture, result: Fixture['result']): void {
  fixture.result = result;
  for (const entrant of fixture.players) if (entrant) entrant.tally = null;
}
