// Whoever is free is paired again at once, until the time is up.
import type { Pair } from '../kernel/index.ts';
import type { Pool, TournamentRules } from './rules.ts';
import { setResult, starterFirst, tallyBy, tallyOf } from './rules.ts';
import type { Entrant } from './state.ts';
import { decisionIn, rivalIn } from './state.ts';

const POINTS = { won: 2, draw: 1 };
const WINS_FOR_A_STREAK = 2;

function lastRival(entrant: Entrant): Entrant | null {
  const fixture = entrant.fixtures.at(-1);
  return fixture ? rivalIn(fixture, entrant) : null;
}

/** Two computers would keep each other busy, and leave a person with nobody to play. */
const mayMeet = (a: Entrant, b: Entrant): boolean => !a.level || !b.level;

const areFresh = (a: Entrant, b: Entrant): boolean => mayMeet(a, b) && lastRival(a) !== b && lastRival(b) !== a;

/** Computers only fill gaps. Where somebody is left over it is one of them, or else whoever has waited least. */
function evenedOut(free: readonly Entrant[]): [playing: Entrant[], spare: Entrant[]] {
  const people = free.filter(({ level }) => !level);
  const computers = free.filter(({ level }) => level);
  const playing = [...people, ...computers.slice(0, people.length)];
  if (playing.length % 2 === 1) playing.pop();
  return [playing, [...people, ...computers].slice(playing.length)];
}

function pairsAmong(pool: Pool): Pair<Entrant>[] {
  const [line, spare] = evenedOut(pool.free);
  const points = (entrant: Entrant): number => tallyOf(entrant, timed).points;
  line.sort((a, b) => points(b) - points(a) || a.seed - b.seed);
  const pairs: Pair<Entrant>[] = [];
  const take = (from: Entrant[], fits: (rival: Entrant) => boolean): Entrant | undefined => {
    const index = from.findIndex(fits);
    return index < 0 ? undefined : from.splice(index, 1)[0];
  };
  /** Breaks up the nearest pair that can take these two in. */
  const swapIn = (a: Entrant, b: Entrant): boolean => {
    const crossings = ([c, d]: Pair<Entrant>): Pair<Entrant>[] | undefined =>
      [
        [[c, a] as const, [d, b] as const],
        [[c, b] as const, [d, a] as const],
      ].find((two) => two.every((pair) => areFresh(...pair)));
    const index = pairs.findLastIndex(crossings);
    const pair = pairs[index];
    return !!pair && pairs.splice(index, 1, ...(crossings(pair) ?? [])).length > 0;
  };
  const stuck: Entrant[] = [];
  for (let next = line.shift(); next; next = line.shift()) {
    const one = next;
    const fresh = (rival: Entrant): boolean => areFresh(one, rival);
    const rival = take(line, fresh) ?? take(spare, fresh);
    if (rival) pairs.push([one, rival]);
    else if (!take(stuck, (other) => swapIn(other, one))) stuck.push(one);
  }
  for (let next = stuck.shift(); next; next = stuck.shift()) {
    const one = next;
    const willing = (rival: Entrant): boolean => mayMeet(one, rival) && pool.impatient(one) && pool.impatient(rival);
    const rival = take(stuck, willing) ?? take(spare, willing);
    if (rival) pairs.push([one, rival]);
  }
  return pairs;
}

export const timed: TournamentRules = {
  mostEntrants: 5_000,
  draw: () => undefined,
  settle: (_state, changed) => changed.forEach((fixture) => setResult(fixture, decisionIn(fixture))),
  pair: (_state, pool) => pairsAmong(pool).map((pair) => ({ fixture: null, players: starterFirst(...pair) })),
  pairingOf: () => null,
  score: (entrant) => tallyBy(entrant, (verdict, run) => POINTS[verdict] * (run >= WINS_FOR_A_STREAK ? 2 : 1)),
  merits: () => (entrant) => {
    const { points, won } = tallyOf(entrant, timed);
    return [points, won];
  },
};
