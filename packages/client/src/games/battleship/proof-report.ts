// What every front end says and shows of a proof.
import { LEVEL_NAMES } from '@crosscade/ai/levels';
import type { Interval, Proof } from '@crosscade/ai/proof';
import { describeRate, summaryOf, winRate } from '@crosscade/ai/proof';
import { countedInGroups, grouped } from '../../counting.ts';
import { csvText } from '../../csv.ts';

export const PROOF_FILE = 'ai_proof.csv';

export const PROOF_INTRO = {
  question: "Is each of Battleship's levels really stronger than the one before?",
  method: 'Four pairings play unattended, and every level shoots at the same fleets.',
};

export interface ProofBar extends Interval {
  readonly label: string;
  readonly figure: string;
  /** The lesser of the two texts beside the bar. */
  readonly remark: string;
}

export interface ProofChart {
  readonly title: string;
  /** Runs on from the title, with its punctuation. */
  readonly gloss: string;
  /** The value of a bar that fills the chart. An interval may reach past it. */
  readonly full: number;
  readonly bars: readonly ProofBar[];
}

/** With fewer rounds, a tenth of a percent says nothing. */
const ROUNDS_FOR_A_DECIMAL = 1_000;

export function winChart({ rounds, pairings }: Proof): ProofChart {
  const bars = pairings.map(({ levels: [weaker, stronger], wins: [lost, won] }) => {
    const rate = winRate(won, rounds);
    return {
      ...rate,
      label: `${LEVEL_NAMES[stronger]} v ${LEVEL_NAMES[weaker]}`,
      figure: describeRate(rate, rounds < ROUNDS_FOR_A_DECIMAL ? 0 : 1),
      remark: `${grouped(won)} : ${grouped(lost)}`,
    };
  });
  return { title: 'Rounds won', gloss: ', with 95% intervals', full: 1, bars };
}

export function shotChart({ shots }: Proof): ProofChart {
  const bars = shots.map(({ level, counts }) => {
    const { mean, low, high } = summaryOf(counts);
    return {
      value: mean,
      low,
      high,
      label: LEVEL_NAMES[level],
      figure: `${mean.toFixed(1)} shots`,
      remark: `${low} to ${high}`,
    };
  });
  const full = Math.max(1, ...bars.map(({ value }) => value));
  return { title: 'Shots to sink a fleet', gloss: ': the mean, and the middle 80% of rounds', full, bars };
}

/** "100 rounds", or "40 of 100 rounds" */
export const progressOf = (played: number, asked: number): string =>
  `${played < asked ? `${grouped(played)} of ` : ''}${countedInGroups(asked, 'round', 'rounds')}`;

/** The text of ai_proof.csv. A separator such as a space occurs in the fields too, which are then quoted. */
export function proofCsv({ pairings }: Proof, separator = ','): string {
  const rows = pairings.map(({ levels, wins }) =>
    levels.flatMap((level, seat) => [`AI ${LEVEL_NAMES[level]}`, String(wins[seat])]),
  );
  return csvText([['AI Name', 'score', 'AI Name2', 'score2'], ...rows], separator);
}
