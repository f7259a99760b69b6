// The figures that the stats screen and its plain lines both give.
import type { Score, Scores } from '@crosscade/core/client';

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** The best of Fastest Five, and then of each figure, fastest first. */
export function bestTimes({ fastestFive, figures }: Scores): (Score & { readonly what: string })[] {
  const singles = Object.values(figures).flatMap(({ figure, best: [best] }) =>
    best ? [{ ...best, what: figure }] : [],
  );
  const five = fastestFive.slice(0, 1).map((best) => ({ ...best, what: 'Fastest Five' }));
  return [...five, ...singles.sort((a, b) => a.time - b.time)];
}
