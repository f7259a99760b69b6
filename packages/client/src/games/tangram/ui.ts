import type {
  Board,
  Bounds,
  Facing,
  Figure,
  Floating,
  Outline,
  Piece,
  Progress,
  Racer,
  Spot,
  Weapon,
} from '@crosscade/core/games/tangram';
import {
  atRest,
  joined,
  PIECES,
  progressOn,
  tableFor,
  UPRIGHT,
  withDropped,
  withoutPiece,
} from '@crosscade/core/games/tangram';
import { must } from '@crosscade/core/kernel';
import type { Stage, Step } from '../../play/presenter.ts';

export interface Hand extends Floating {
  /** Held by a pointer: how far the piece's centre is from it, where it went down, and whether it has really moved. */
  readonly grip: {
    readonly offset: Spot;
    readonly from: Spot;
    readonly dragged: boolean;
    readonly tapTurns: boolean;
  } | null;
  /** Held by keys: the letter of the corner that it hovers at. */
  readonly corner: string | null;
}

export interface TangramUi {
  /** The figure that the rest is about. With the next figure, all starts afresh. */
  readonly figure: number;
  readonly hand: Hand | null;
  /** The piece that a turn or a flip applies to while the hand is empty: the last that a pointer touched. */
  readonly selected: Piece | null;
  /** How each piece lies while it is in the tray. */
  readonly tray: readonly Facing[];
}

export type Handling =
  /** A pointer goes down at `spot`, on the table's scale. `centre` is where the piece was drawn, unless in the tray. */
  | { readonly type: 'grab'; readonly piece: Piece; readonly spot: Spot; readonly centre?: Spot }
  | { readonly type: 'drag'; readonly spot: Spot }
  | { readonly type: 'release'; readonly overTray: boolean }
  | { readonly type: 'turn'; readonly by: 1 | -1 }
  | { readonly type: 'pick'; readonly piece: Piece }
  | { readonly type: 'corner'; readonly letter: string }
  | { readonly type: 'flip' | 'next' | 'drop' | 'lift' | 'cancel' };

export type TangramIntent = Handling | { readonly type: 'fire'; readonly weapon: Weapon };

export type TangramStage = Stage<'tangram'>;

export type TangramStep = Step<'tangram', TangramUi>;

/** A table and what lies on it, in a match or in the editor. */
export interface Surface {
  /** The figure to make. The editor has none. */
  readonly goal: Outline | null;
  /** The goal again, if it lies on the table. Without it, pieces snap to each other. */
  readonly silhouette: Outline | null;
  readonly table: Bounds;
  /** With the piece in hand still where it was picked up. */
  readonly board: Board;
}

/** A surface with a player's hand over it. The progress leaves out the piece in hand. */
export interface Bench extends Surface, Pick<Progress, 'settled' | 'uncovered'> {
  readonly ui: TangramUi;
}

/** A player's side of a match, as it will be once the referee has caught up with them. */
export interface MatchBench extends Bench {
  readonly racer: Racer;
  readonly changes: number;
}

export function benchOn({ goal, silhouette, table, board }: Surface, ui: TangramUi): Bench {
  const lying = atRest(ui.hand ? withoutPiece(board, ui.hand.piece) : board);
  const { settled, uncovered } = silhouette ? progressOn(silhouette, lying) : { settled: joined(lying), uncovered: [] };
  return { goal, silhouette, table, board, ui, settled, uncovered };
}

/** The table of this figure, with nothing on it yet. */
export const surfaceFor = ({ outline }: Figure, outlined: boolean): Omit<Surface, 'board'> => ({
  goal: outline,
  silhouette: outlined ? outline : null,
  table: tableFor(outline, outlined),
});

export const freshUi = (figure: number): TangramUi => ({
  figure,
  hand: null,
  selected: null,
  tray: PIECES.map(() => UPRIGHT),
});

export const myRacer = ({ snapshot }: Pick<TangramStage, 'snapshot'>): Racer =>
  must(snapshot.view.racers[snapshot.seat ?? 0], 'a racer');

export function benchOf(before: TangramUi, stage: TangramStage): MatchBench {
  const racer = myRacer(stage);
  const number = racer.solved.length;
  const ui = before.figure === number && !stage.snapshot.ending ? before : freshUi(number);
  const figure = must(racer.figure, "the player's own figure");
  const moves = stage.snapshot.ending
    ? []
    : stage.pending.flatMap((move) => (move.type !== 'fire' && move.figure === number ? [move] : []));
  const board = moves.reduce<Board>(
    (laid, move) => (move.type === 'drop' ? withDropped(laid, move.pieces) : withoutPiece(laid, move.piece)),
    racer.board ?? [],
  );
  const surface = { ...surfaceFor(figure, stage.snapshot.view.outline), board };
  return { ...benchOn(surface, ui), racer, changes: racer.changes + moves.length };
}
