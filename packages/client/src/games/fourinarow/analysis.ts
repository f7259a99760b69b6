import type { JudgedMove, Prospect } from '@crosscade/ai/fourinarow/analysis';
import { judgeMoves } from '@crosscade/ai/fourinarow/analysis';
import type { Breathe } from '@crosscade/ai/thinking';
import { thinkOut } from '@crosscade/ai/thinking';
import { isWon } from '@crosscade/core/games/fourinarow';
import { seatOnTurn } from '@crosscade/core/kernel';
import { who } from '../../play/wording.ts';
import type { Snapshot } from '../../table.ts';

export interface ReviewedMove extends JudgedMove {
  /** `!!` for the move that lost the round, `!` for another that changed who wins, and `?` where that is an estimate. */
  readonly sign: '!!' | '!' | '?' | '';
  /** What was wrong with the move, in a few words, or null when nothing was. */
  readonly flag: string | null;
  readonly sentence: string;
}

export interface Analysis {
  readonly moves: readonly ReviewedMove[];
  /** The turn to show first. */
  readonly turningPoint: number;
  /** The whole round in a sentence. */
  readonly summary: string;
  /** Which moves were only estimated, if any were. */
  readonly caveat: string | null;
}

const KEPT: Readonly<Record<Prospect, string>> = {
  win: 'and stayed on course to win',
  draw: 'which held the draw',
  loss: 'but no move could stop best play',
};

function remedy({ better, before, estimate }: JudgedMove): string {
  if (better === null) return '';
  if (estimate) return `: column ${better} looks better`;
  return `: column ${better} would have ${before === 'win' ? 'kept a forced win' : 'held the draw'}`;
}

function remark(move: JudgedMove, lostTheRound: boolean): string {
  const { mistake, estimate, after, better } = move;
  if (!mistake && better !== null) return `which lost at once: column ${better} would have held out longer`;
  if (estimate && !mistake) return after === 'loss' ? 'which loses to best play' : 'which looks sound';
  if (!mistake) return KEPT[after ?? 'loss'];
  if (after === 'loss') return `which ${lostTheRound ? 'lost' : 'could have lost'} the round${remedy(move)}`;
  return `which ${estimate ? 'looks like a mistake' : 'threw away a win'}${remedy(move)}`;
}

function marksOf({ mistake, estimate, after }: JudgedMove, lostTheRound: boolean): Pick<ReviewedMove, 'sign' | 'flag'> {
  if (!mistake) return { sign: '', flag: null };
  if (estimate) return { sign: '?', flag: lostTheRound ? 'Probably lost here' : 'Probably a mistake' };
  if (lostTheRound) return { sign: '!!', flag: 'The losing move' };
  return { sign: '!', flag: after === 'loss' ? 'Could have lost' : 'Missed a win' };
}

/** An earlier blunder was forgiven, so it is the last mistake that lost, if it left the loser with no way out. */
function losingMove(judged: readonly JudgedMove[]): JudgedMove | undefined {
  const last = judged.findLast(({ mistake }) => mistake);
  return last?.after === 'loss' ? last : undefined;
}

function summaryWithoutLoser(judged: readonly JudgedMove[], won: boolean): string {
  const hasty = judged.findLast(({ mistake, better }) => !mistake && better !== null);
  const hint = hasty ? ` At move ${hasty.turn + 1}, column ${hasty.better} would have held out longer.` : '';
  if (won) return `With best play, the round was decided in the opening.${hint}`;
  const slips = judged.filter(({ mistake }) => mistake).length;
  if (slips === 0) return 'No mistake was found.';
  return `No move lost the round, though ${slips === 1 ? 'one is marked as a mistake' : `${slips} are marked as mistakes`}.`;
}

function caveatOf(judged: readonly JudgedMove[]): string | null {
  const last = judged.findLast(({ estimate }) => estimate);
  if (!last) return null;
  return `Up to move ${last.turn + 1} this is an estimate${last === judged.at(-1) ? '' : ', and after that it is exact'}.`;
}

/** It takes a second or two. The sentences are in the past tense, so that a name may also be "You". */
export async function analysisOf(snapshot: Snapshot<'fourinarow'>, breathe?: Breathe): Promise<Analysis> {
  const { first, moves } = snapshot.view;
  const judged = await thinkOut(judgeMoves(moves), breathe);
  const won = isWon(moves);
  const losing = won ? losingMove(judged) : undefined;
  const nameAt = (turn: number): string => who(snapshot, seatOnTurn(first, turn));
  function sentenceOf(move: JudgedMove): string {
    const said = won && move === judged.at(-1) ? 'and won' : remark(move, move === losing);
    return `${nameAt(move.turn)} played column ${move.column}, ${said}${move.estimate ? ' (estimate)' : ''}.`;
  }
  return {
    moves: judged.map((move) => ({ ...move, ...marksOf(move, move === losing), sentence: sentenceOf(move) })),
    turningPoint: (losing ?? judged.findLast(({ better }) => better !== null))?.turn ?? moves.length - 1,
    summary: losing
      ? `${nameAt(losing.turn)} ${losing.estimate ? 'probably ' : ''}lost the round at move ${losing.turn + 1}, in column ${losing.column}${remedy(losing)}.`
      : summaryWithoutLoser(judged, won),
    caveat: caveatOf(judged),
  };
}
