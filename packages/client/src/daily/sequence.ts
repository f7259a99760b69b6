import { digest, must } from '@crosscade/core/kernel';
import { dayNumber } from '@crosscade/core/protocol';
import type { Day } from './days.ts';

/** The day on which every pool's first pass begins. */
const START = dayNumber('2026-12-01');

/**
 * The item of a day. A pool is gone through in passes, always in the order of its keys' digests, so where an item
 * stands in its file plays no part, and none comes again before all the others have. An item in `added` joins with the
 * first pass that begins on or after its day, which leaves every day before that as it was.
 */
export function itemOfDay<T>(day: Day, pool: ReadonlyMap<string, T>, added: Readonly<Record<string, Day>>): T {
  const order = [...pool.keys()].map((key) => ({ key, rank: digest(key) })).sort((a, b) => (a.rank < b.rank ? -1 : 1));
  const joins = new Map(Object.entries(added).map(([key, from]) => [key, dayNumber(from)]));
  const wanted = dayNumber(day);
  for (let start = START; ;) {
    const pass = order.filter(({ key }) => (joins.get(key) ?? START) <= start);
    // A day before the start counts back through the first pass.
    if (wanted < start + pass.length)
      return must(pool.get(pass.at((wanted - start) % pass.length)?.key ?? ''), 'an item');
    start += pass.length;
  }
}
