import { loadavg } from 'node:os';

export type Figures = Record<string, number>;

export const rounded = (value: number, digits = 1): number => Number(value.toFixed(digits));

/** The sample that this share of all the samples lies below. */
export const quantile = (samples: readonly number[], share: number): number =>
  Float64Array.from(samples).sort()[Math.floor(samples.length * share)] ?? NaN;

export const median = (samples: readonly number[]): number => quantile(samples, 0.5);

export const delays = (milliseconds: readonly number[]): Figures => ({
  p50Ms: rounded(median(milliseconds), 2),
  p99Ms: rounded(quantile(milliseconds, 0.99), 2),
});

/** One line of JSON. The load average tells a reader whether the machine was busy with something else. */
export function report(line: object): void {
  console.log(JSON.stringify({ ...line, node: process.version, loadavg: rounded(loadavg()[0] ?? 0, 2) }));
}
