import { setTimeout as pause } from 'node:timers/promises';

/**
 * Gives each actor a turn `perSecond` times a second, spread evenly, from one timer. Turns are never put off because
 * the server is slow. Gives the longest that a turn was overdue, which is the load generator's own lag.
 */
export async function keepBeat<T>(
  actors: readonly T[],
  { perSecond, seconds }: { readonly perSecond: number; readonly seconds: number },
  turn: (actor: T) => void,
): Promise<number> {
  const turns = actors.length * perSecond * seconds;
  const gap = (seconds * 1000) / turns;
  const began = performance.now();
  let lag = 0;
  for (let taken = 0; taken < turns;) {
    await pause(Math.max(1, began + taken * gap - performance.now()));
    const elapsed = performance.now() - began;
    lag = Math.max(lag, elapsed - taken * gap);
    for (; taken < turns && taken * gap <= elapsed; taken++) turn(actors[taken % actors.length] as T);
  }
  return lag;
}
