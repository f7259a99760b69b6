export interface Interval {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

export const MOST_ARENA_ROUNDS = 1_000_000;

const Z_95 = 1.959964;

/** A win rate with its 95% Wilson interval, which stays sensible at no wins and at all wins. */
export function winRate(wins: number, rounds: number): Interval {
  if (rounds === 0) return { value: 0, low: 0, high: 1 };
  const [value, spread] = [wins / rounds, Z_95 ** 2 / rounds];
  const middle = (value + spread / 2) / (1 + spread);
  const margin = Math.sqrt(spread * value * (1 - value) + spread ** 2 / 4) / (1 + spread);
  return { value, low: Math.max(0, middle - margin), high: Math.min(1, middle + margin) };
}

/** "92% (85–96%)" */
export function describeRate({ value, low, high }: Interval, decimals = 0): string {
  const [rate, from, to] = [value, low, high].map((share) => (share * 100).toFixed(decimals));
  return `${rate}% (${from}–${to}%)`;
}

/** How often each whole number has come up: `counts[n]` times for n. Two of them add up in any order. */
export type Histogram = readonly number[];

export const added = (a: Histogram, b: Histogram): Histogram =>
  Array.from({ length: Math.max(a.length, b.length) }, (_, value) => (a[value] ?? 0) + (b[value] ?? 0));

export function histogramOf(values: readonly number[]): Histogram {
  const counts = new Array<number>(values.reduce((most, value) => Math.max(most, value + 1), 0)).fill(0);
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}

export interface Summary {
  readonly count: number;
  readonly mean: number;
  readonly standardError: number;
  /** The 10th, 50th and 90th percentiles. */
  readonly low: number;
  readonly median: number;
  readonly high: number;
}

export function summaryOf(counts: Histogram): Summary {
  const total = (term: (value: number) => number): number =>
    counts.reduce((sum, times, value) => sum + times * term(value), 0);
  const count = total(() => 1);
  const mean = total((value) => value) / (count || 1);
  const percentile = (share: number): number => {
    let seen = 0;
    return Math.max(
      0,
      counts.findIndex((times) => (seen += times) >= share * count),
    );
  };
  const standardError = count > 1 ? Math.sqrt(total((value) => (value - mean) ** 2) / (count - 1) / count) : 0;
  return { count, mean, standardError, low: percentile(0.1), median: percentile(0.5), high: percentile(0.9) };
}
