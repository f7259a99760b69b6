import type { Cell, Fleet, Notation } from '@crosscade/core/games/battleship';
import { cellAt, notationOf, randomFleet, sizeOf } from '@crosscade/core/games/battleship';
import { seededRng } from '@crosscade/core/kernel';
import type { Stage, Step } from '../../play/presenter.ts';

export interface BattleshipUi {
  /** The fleet being arranged. Its ships stay on the grid, but may be in each other's way. */
  readonly draft: Fleet;
  /** Which ship of the draft the keys move. */
  readonly selected: number;
  /** While a pointer holds that ship: by which of its cells, and whether letting go now would be a tap that turns it. */
  readonly grip: { readonly offset: number; readonly turns: boolean } | null;
  readonly shuffles: number;
  /** How many ships have been placed by whole lines, one after another. */
  readonly dictated: number;
  /** Where the next shot goes. */
  readonly cursor: Cell;
  /** In Salvo, the cells of the volley so far. */
  readonly marked: readonly Cell[];
  /** A coordinate or a position, as far as it has been typed. */
  readonly typed: string;
}

export type PlacementIntent =
  /** A pointer goes down on a cell, or moves to another while down. On open water it fetches the selected ship. */
  | { readonly type: 'grab' | 'drag'; readonly cell: Cell }
  | { readonly type: 'select'; readonly ship: number }
  | { readonly type: 'drop' | 'next' | 'turn' | 'shuffle' | 'ready' };

export interface FiringIntent {
  readonly type: 'aim' | 'fire';
  readonly cell: Cell;
}

export type BattleshipIntent = PlacementIntent | FiringIntent;

export type BattleshipStage = Stage<'battleship'>;

export type BattleshipStep = Step<'battleship', BattleshipUi>;

/** `waiting` is with my fleet placed, and the other not yet. */
export type Phase = 'placing' | 'waiting' | 'firing' | 'over';

export function phaseOf({ view, seat, ending }: BattleshipStage['snapshot']): Phase {
  if (ending) return 'over';
  if (view.first !== null) return 'firing';
  return seat === null || view.placed[seat] ? 'waiting' : 'placing';
}

export const offeredFleet = ({ snapshot, seed }: BattleshipStage, shuffles: number): Fleet =>
  randomFleet(snapshot.view.options, seededRng(`${seed}/fleet/${shuffles}`));

export const notationAt = ({ snapshot, settings }: Pick<BattleshipStage, 'snapshot' | 'settings'>): Notation =>
  notationOf(snapshot.view.options, settings.firstRow);

function middleOf(size: number): Cell {
  const half = Math.floor((size - 1) / 2);
  return cellAt(half, half, size);
}

export const begin = (stage: BattleshipStage): BattleshipUi => ({
  draft: offeredFleet(stage, 0),
  selected: 0,
  grip: null,
  shuffles: 0,
  dictated: 0,
  cursor: middleOf(sizeOf(stage.snapshot.view.options)),
  marked: [],
  typed: '',
});

const MOST_TYPED = 20;

/** The typed text after a key that edits it, or null for any other key. */
export function edited(typed: string, key: string): string | null {
  if (/^[\p{L}\p{N}]$/u.test(key)) return (typed + key).slice(0, MOST_TYPED);
  if (typed === '') return null;
  if (key === 'backspace') return typed.slice(0, -1);
  if (key === 'escape') return '';
  return key === 'space' || key === '-' || key === ',' ? `${typed} `.slice(0, MOST_TYPED) : null;
}
