// What the proof's screen and its command both show.
import type { Proof } from '@crosscade/ai/proof';
import type { ProofChart } from '@crosscade/client/battleship/proof-report';
import { progressOf, shotChart, winChart } from '@crosscade/client/battleship/proof-report';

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

/** Means of two and of three digits line up at their points. */
const SHOTS_WIDTH = '100.0 shots'.length;

const inCells = ({ title, gloss, full, bars }: ProofChart, figureWidth = 0): BarChart => ({
  title: title + gloss,
  bars: bars.map(({ label, value, figure, remark }) => ({
    label,
    share: value / full,
    value: figure.padStart(figureWidth),
    remark,
  })),
});

/** Every column is padded to one width through both charts. */
export function chartsOf(proof: Proof): BarChart[] {
  const charts = [inCells(winChart(proof)), inCells(shotChart(proof), SHOTS_WIDTH)];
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
