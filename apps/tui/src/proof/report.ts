// What the proof's screen and its command both show.
import type { Proof } from '@crosscade/ai/arena';
import { describeRate, summaryOf, winRate } from '@crosscade/ai/arena';
import { LEVEL_NAMES } from '@crosscade/core/client';

export interface BarChart {
  readonly title: string;
  /** `share` is how much of the room the bar fills, from 0 to 1. `remark` is the lesser of the two texts after it. */
  readonly bars: readonly {
    readonly label: string;
    readonly share: number;
    readonly value: string;
    readonly remark: string;
  }[];
}

/** With fewer rounds, a tenth of a percent says nothing. */
const ROUNDS_FOR_A_DECIMAL = 1_000;

export const counted = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

function winChart({ rounds, pairings }: Proof): BarChart {
  const bars = pairings.map(({ levels: [weaker, stronger], wins: [lost, won] }) => {
    const rate = winRate(won, rounds);
    return {
      label: `${LEVEL_NAMES[stronger]} v ${LEVEL_NAMES[weaker]}`,
      share: rate.value,
      value: describeRate(rate, rounds < ROUNDS_FOR_A_DECIMAL ? 0 : 1),
      remark: `${counted(won)} : ${counted(lost)}`,
    };
  });
  return { title: 'Rounds won, with 95% intervals', bars };
}

function shotChart({ shots }: Proof): BarChart {
  const summaries = shots.map(({ level, counts }) => ({ level, ...summaryOf(counts) }));
  const most = Math.max(1, ...summaries.map(({ mean }) => mean));
  const bars = summaries.map(({ level, mean, low, high }) => ({
    label: LEVEL_NAMES[level],
    share: mean / most,
    value: `${mean.toFixed(1).padStart(5)} shots`,
    remark: `${low} to ${high}`,
  }));
  return { title: 'Shots to sink a fleet: the mean, and the middle 80% of rounds', bars };
}

/** Every column is padded to one width through both charts. */
export function chartsOf(proof: Proof): BarChart[] {
  const charts = [winChart(proof), shotChart(proof)];
  const padded = (bar: BarChart['bars'][number], column: 'label' | 'value' | 'remark'): string =>
    bar[column].padEnd(Math.max(...charts.flatMap(({ bars }) => bars.map((each) => each[column].length))));
  return charts.map(({ title, bars }) => ({
    title,
    bars: bars.map((bar) => ({
      share: bar.share,
      label: padded(bar, 'label'),
      value: padded(bar, 'value'),
      remark: padded(bar, 'remark'),
    })),
  }));
}

/** "100 rounds", or "40 of 100 rounds" */
export const progressOf = (played: number, asked: number): string =>
  `${played < asked ? `${counted(played)} of ` : ''}${counted(asked)} ${asked === 1 ? 'round' : 'rounds'}`;

const LINE_WIDTH = 79;

export function textBar(share: number, width: number): string {
  return '#'.repeat(Math.round(share * width)).padEnd(width, '.');
}

/** The results as text, for a proof that was to have `asked` rounds. */
export function reportLines(proof: Proof, asked: number): string[] {
  const chartLines = ({ title, bars }: BarChart): string[] => [
    '',
    `${title}:`,
    ...bars.map(({ label, share, value, remark }) => {
      const [before, after] = [`  ${label}  `, `  ${value}  ${remark}`];
      return `${before}${textBar(share, LINE_WIDTH - before.length - after.length)}${after}`.trimEnd();
    }),
  ];
  const played = `${proof.rounds < asked ? 'Stopped after' : 'Played'} ${progressOf(proof.rounds, asked)} a pairing.`;
  return [played, ...chartsOf(proof).flatMap(chartLines), ''];
}
