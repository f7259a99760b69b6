import type { Cell, Mark, Moves } from '@crosscade/core/games/tictactoe';
import { emptyCells, winningLine } from '@crosscade/core/games/tictactoe';
import { valueOf } from './minimax.ts';

/** How the round would end for a player, if both played their best from here. */
export type Prospect = 'win' | 'draw' | 'loss';

export interface JudgedMove {
  /** Counted from 0. */
  readonly turn: number;
  readonly cell: Cell;
  readonly mark: Mark;
  readonly before: Prospect;
  readonly after: Prospect;
  /** `lost` turns a win or a draw into a loss, and `threw-away-win` turns a win into a draw. */
  readonly effect: 'kept' | 'threw-away-win' | 'lost';
  /** The cells that would have kept the prospect. It is empty when this one did. */
  readonly holding: readonly Cell[];
  /** What was wrong with the move, in a few words, or null when nothing was. */
  readonly flag: string | null;
  readonly sentence: string;
}

export interface Analysis {
  readonly moves: readonly JudgedMove[];
  /** The turn of the move that lost the round, or null when nobody made a line. */
  readonly losingTurn: number | null;
  /** The whole round in a sentence. */
  readonly summary: string;
}

export type Names = Readonly<Record<Mark, string>>;

type Judgement = Omit<JudgedMove, 'flag' | 'sentence'>;

function prospectAfter(moves: Moves): Prospect {
  const value = valueOf(moves);
  if (value === 0) return 'draw';
  return value > 0 ? 'win' : 'loss';
}

function judge(moves: Moves, cell: Cell, turn: number): Judgement {
  const earlier = moves.slice(0, turn);
  const reaching = (prospect: Prospect): Cell[] =>
    emptyCells(earlier).filter((choice) => prospectAfter([...earlier, choice]) === prospect);
  const before = (['win', 'draw'] as const).find((prospect) => reaching(prospect).length > 0) ?? 'loss';
  const after = prospectAfter([...earlier, cell]);
  const move = { turn, cell, mark: turn % 2 === 0 ? 'X' : 'O', before, after } as const;
  if (after === before) return { ...move, effect: 'kept', holding: [] };
  return { ...move, effect: after === 'loss' ? 'lost' : 'threw-away-win', holding: reaching(before) };
}

const anyOf = (cells: readonly Cell[]): string =>
  cells.length > 1 ? `${cells.slice(0, -1).join(', ')} or ${cells.at(-1)}` : `${cells[0]}`;

const remedy = ({ holding, before }: Judgement): string =>
  `${anyOf(holding)} would have ${before === 'win' ? 'won' : 'held the draw'}`;

const KEPT: Readonly<Record<Prospect, string>> = {
  win: 'and stayed on course to win',
  draw: 'which held the draw',
  loss: 'but no move could stop best play',
};

function remark(move: Judgement, moves: Moves, losingTurn: number | null): string {
  if (winningLine(moves.slice(0, move.turn + 1))) return 'and won';
  if (move.effect === 'kept') return KEPT[move.after];
  if (move.effect === 'threw-away-win') return `which threw away a win: ${remedy(move)}`;
  return `which ${move.turn === losingTurn ? 'lost' : 'could have lost'} the round: ${remedy(move)}`;
}

function flagOf({ turn, effect }: Judgement, losingTurn: number | null): string | null {
  if (effect === 'kept') return null;
  if (effect === 'threw-away-win') return 'Missed a win';
  return turn === losingTurn ? 'The losing move' : 'Could have lost';
}

function summaryOf(judged: readonly Judgement[], losing: Judgement | undefined, names: Names): string {
  if (losing)
    return `${names[losing.mark]} lost the round at move ${losing.turn + 1}, in cell ${losing.cell}: ${remedy(losing)}.`;
  const slips = judged.filter(({ effect }) => effect !== 'kept').length;
  if (slips === 0) return 'Neither player made a mistake.';
  return `No move lost the round, though ${slips === 1 ? 'one was a mistake' : `${slips} were mistakes`}.`;
}

/** The sentences are in the past tense, so that a name may also be "You". */
export function analyse(moves: Moves, names: Names = { X: 'X', O: 'O' }): Analysis {
  const judged = moves.map((cell, turn) => judge(moves, cell, turn));
  // An earlier blunder was forgiven, so it is the last one that lost.
  const losing = winningLine(moves) ? judged.findLast(({ effect }) => effect === 'lost') : undefined;
  const losingTurn = losing?.turn ?? null;
  return {
    moves: judged.map((move) => ({
      ...move,
      flag: flagOf(move, losingTurn),
      sentence: `${names[move.mark]} took ${move.cell}, ${remark(move, moves, losingTurn)}.`,
    })),
    losingTurn,
    summary: summaryOf(judged, losing, names),
  };
}
