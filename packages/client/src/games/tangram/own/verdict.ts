import type { Appraisal } from '@crosscade/ai/tangram/solver';
import { appraising } from '@crosscade/ai/tangram/solver';
import type { Outline, Placement } from '@crosscade/core/games/tangram';
import { figureOf, joined, overlapProblem, pieceName, PIECES } from '@crosscade/core/games/tangram';
import type { Cancel, Clock } from '@crosscade/core/kernel';
import { counted } from '../../../counting.ts';

/** What the pieces on the editor's table come to. A figure's appraisal is null until it has been worked out. */
export type Verdict =
  | { readonly type: 'unfinished' | 'faulty'; readonly text: string }
  | { readonly type: 'figure'; readonly outline: Outline; readonly appraisal: Appraisal | null };

const faulty = (clause: string): Verdict => ({ type: 'faulty', text: `Not valid: ${clause}.` });

export function verdictOn(pieces: readonly Placement[]): Verdict {
  const overlap = overlapProblem(pieces);
  if (overlap) return faulty(overlap);
  if (pieces.length === 0) return { type: 'unfinished', text: 'Lay out the seven pieces as you like.' };
  const missing = PIECES.length - pieces.length;
  if (missing > 0) return { type: 'unfinished', text: `${counted(missing, 'piece', 'pieces')} to go.` };
  const together = joined(pieces);
  const stray = pieces.find((piece) => !together.includes(piece));
  if (stray) return faulty(`the ${pieceName(stray.piece)} (${stray.piece + 1}) does not touch the rest`);
  const figure = figureOf('', pieces);
  return figure.ok ? { type: 'figure', outline: figure.value.outline, appraisal: null } : faulty(figure.reason);
}

export function verdictInWords(verdict: Verdict): string {
  if (verdict.type !== 'figure') return verdict.text;
  const { appraisal } = verdict;
  if (!appraisal) return 'Valid. Counting its solutions…';
  return `Valid: ${counted(appraisal.stars, 'star', 'stars')}, ${counted(appraisal.solutions, 'solution', 'solutions')}.`;
}

/** Few enough to fit between two frames of a slow phone. */
const CORNERS_AT_A_TIME = 25;

/** Works out stars and solutions a little at a time, so that the screen goes on answering. */
export function appraise(clock: Clock, outline: Outline, done: (appraisal: Appraisal) => void): Cancel {
  const work = appraising(outline);
  function goOn(): void {
    for (let corner = 0; corner < CORNERS_AT_A_TIME; corner++) {
      const step = work.next();
      if (step.done) return done(step.value);
    }
    cancel = clock.after(0, goOn);
  }
  let cancel = clock.after(0, goOn);
  return () => cancel();
}
