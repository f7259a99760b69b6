import type { Interval, Proof } from '@crosscade/ai/arena';
import { describeRate, summaryOf, winRate } from '@crosscade/ai/arena';
import { LEVEL_NAMES } from '@crosscade/core/client';

/** The interval is in shares of the chart's width. */
export interface Bar extends Interval {
  readonly label: string;
  readonly figure: string;
  readonly remark: string;
}

/** With fewer rounds, a tenth of a percent says nothing. */
const ROUNDS_FOR_A_DECIMAL = 1_000;

export const counted = (count: number): string => count.toLocaleString('en');

export const winBars = ({ rounds, pairings }: Proof): Bar[] =>
  pairings.map(({ levels: [weaker, stronger], wins: [lost, won] }) => {
    const rate = winRate(won, rounds);
    return {
      ...rate,
      label: `${LEVEL_NAMES[stronger]} v ${LEVEL_NAMES[weaker]}`,
      figure: describeRate(rate, rounds < ROUNDS_FOR_A_DECIMAL ? 0 : 1),
      remark: `${counted(won)} won, ${counted(lost)} lost`,
    };
  });

export function shotBars({ shots }: Proof): Bar[] {
  const summaries = shots.map(({ level, counts }) => ({ level, ...summaryOf(counts) }));
  const most = Math.max(1, ...summaries.flatMap(({ mean, high }) => [mean, high]));
  return summaries.map(({ level, mean, low, high }) => ({
    value: mean / most,
    low: low / most,
    high: high / most,
    label: LEVEL_NAMES[level],
    figure: `${mean.toFixed(1)} shots`,
    remark: `mostly ${low} to ${high}`,
  }));
}
