import type { Board, Bounds, Floating, Outline, Piece, Placement, Spot } from '@crosscade/core/games/tangram';
import {
  cornersAround,
  floatingOf,
  isDark,
  PIECES,
  settledOn,
  whereAt,
  withoutPiece,
} from '@crosscade/core/games/tangram';
import type { Millis } from '@crosscade/core/kernel';
import { other } from '@crosscade/core/kernel';
import { hovering, lettersOn, snapOf } from './landing.ts';
import type { Bench, TangramStage, TangramUi } from './ui.ts';
import { benchOf, surfaceFor } from './ui.ts';

export interface DrawnPiece {
  readonly piece: Piece;
  readonly centre: Spot;
  readonly corners: readonly Spot[];
  readonly state: 'settled' | 'loose' | 'drifting' | 'held' | 'tray';
}

/** A board at one moment, in the figure's units. */
export interface Tabletop {
  /** Null on a bare table. */
  readonly silhouette: Outline | null;
  readonly table: Bounds;
  /** From the bottom up, so the piece in hand is last. */
  readonly pieces: readonly DrawnPiece[];
  /** A blackout or a pause hides it. */
  readonly hidden: boolean;
}

export interface MyTabletop extends Tabletop {
  /** Each about its own centre, at 0, 0. */
  readonly tray: readonly DrawnPiece[];
  readonly selected: Piece | null;
  /** Where a dragged piece would click into place. */
  readonly landing: readonly Spot[] | null;
  /** `hovered` is where the piece in hand is. Show these while `byKeys`, or always where keys are the usual way. */
  readonly corners: readonly { readonly letter: string; readonly spot: Spot; readonly hovered: boolean }[];
  readonly byKeys: boolean;
  /** From a hint: the outlines of a whole solution, and a piece that has to go. */
  readonly solution: readonly DrawnPiece[];
  readonly misplaced: Piece | null;
}

const drawn = (floating: Floating, state: DrawnPiece['state']): DrawnPiece => ({
  piece: floating.piece,
  centre: { x: floating.x, y: floating.y },
  corners: cornersAround(floating),
  state,
});

function piecesOn(board: Board, settled: readonly Placement[], held: Floating | null, at: Millis): DrawnPiece[] {
  const lying = (held ? withoutPiece(board, held.piece) : board).map((laid) =>
    drawn(whereAt(laid, at), laid.drift ? 'drifting' : settled.includes(laid) ? 'settled' : 'loose'),
  );
  return held ? [...lying, drawn(held, 'held')] : lying;
}

/** A bench as it is drawn, with no hint on it and nothing over it. */
export function tabletopOf(bench: Bench, at: Millis = 0): MyTabletop {
  const { ui, silhouette, table, board } = bench;
  const { hand } = ui;
  const aiming = hand?.grip ? hand.grip.dragged : !silhouette;
  const snap = hand && aiming ? snapOf(bench, hand) : null;
  // A piece that a pointer is only resting on has not left the tray yet.
  const inTray = hand?.grip?.dragged === false && board.every(({ piece }) => piece !== hand.piece);
  const held = hand && !inTray ? hovering(bench, hand) : null;
  const pieces = piecesOn(board, bench.settled, held, at);
  return {
    silhouette,
    table,
    pieces,
    hidden: false,
    tray: PIECES.flatMap((piece) => {
      const facing = ui.tray[piece];
      return facing && pieces.every((out) => out.piece !== piece)
        ? [drawn({ piece, ...facing, x: 0, y: 0 }, 'tray')]
        : [];
    }),
    selected: hand?.piece ?? ui.selected,
    landing: snap && cornersAround(floatingOf(snap)),
    // Lettering is most of the work here, and no frame of a drag shows it.
    get corners() {
      return lettersOn(bench).map(({ letter, label }) => ({ letter, spot: label, hovered: letter === hand?.corner }));
    },
    byKeys: hand?.grip === null,
    solution: [],
    misplaced: null,
  };
}

/** `at` is round time. The picture changes with it only while a piece is drifting. */
export function myTabletop(before: TangramUi, stage: TangramStage, at: Millis): MyTabletop {
  const bench = benchOf(before, stage);
  const { hint, paused, ending } = stage.snapshot;
  const advice = hint?.figure === bench.ui.figure && !ending ? hint.advice : null;
  const fresh = hint?.changes === bench.changes ? advice : null;
  // A finished figure is whole, even if it is in several parts.
  const solved = bench.racer.solved.length === stage.snapshot.view.count;
  const tabletop = tabletopOf(solved ? { ...bench, settled: bench.board } : bench, at);
  // A hint may place the very piece that is in hand, and then its outline has to show where.
  const held = tabletop.pieces.find(({ state }) => state === 'held')?.piece;
  const placed = bench.board.filter(({ piece }) => fresh?.type === 'placed' && piece === fresh.piece && piece === held);
  const outlined = advice?.type === 'solution' ? advice.pieces : placed;
  // Spreading it would work out the letters.
  return Object.assign(tabletop, {
    hidden: !ending && (paused || isDark(bench.racer)),
    solution: outlined.map((piece) => drawn(floatingOf(piece), 'settled')),
    misplaced: fresh?.type === 'remove' ? fresh.piece : null,
  });
}

/** Null when there is no rival, or when only their progress may be seen. */
export function rivalTabletop({ snapshot }: TangramStage, at: Millis): Tabletop | null {
  const rival = snapshot.view.racers[other(snapshot.seat ?? 0)];
  if (!rival?.figure || !rival.board) return null;
  const { figure, board } = rival;
  const held = snapshot.gesture?.changes === rival.changes && !snapshot.ending ? snapshot.gesture.held : null;
  const { silhouette, table } = surfaceFor(figure, snapshot.view.outline);
  const pieces = piecesOn(board, settledOn(silhouette, board), held, at);
  return {
    silhouette,
    table,
    pieces,
    hidden: !snapshot.ending && (snapshot.paused || isDark(rival)),
  };
}

/** The topmost piece under a pointer, or failing that the nearest within `slack`, for a finger or a coarse grid. */
export function pieceAt(pieces: readonly DrawnPiece[], { x, y }: Spot, slack = 0): DrawnPiece | null {
  const outside = ({ corners }: DrawnPiece): number =>
    Math.max(
      ...corners.map((to, index) => {
        const from = corners.at(index - 1) ?? to;
        return (
          ((to.y - from.y) * (x - from.x) - (to.x - from.x) * (y - from.y)) / Math.hypot(to.x - from.x, to.y - from.y)
        );
      }),
    );
  const near = pieces.filter((piece) => outside(piece) <= slack);
  return near.findLast((piece) => outside(piece) <= 0) ?? near.sort((a, b) => outside(a) - outside(b))[0] ?? null;
}
