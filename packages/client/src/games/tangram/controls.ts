// What keys and a pointer do to the pieces, in a match and in the editor alike.
import type { Facing, Piece, Spot } from '@crosscade/core/games/tangram';
import {
  distance,
  floatingOf,
  keptOnTable,
  mirrored,
  pieceName,
  PIECES,
  turned,
  UPRIGHT,
} from '@crosscade/core/games/tangram';
import type { Key } from '../../play/presenter.ts';
import { ARROWS } from '../../play/presenter.ts';
import { besideTheRest } from './bare-table.ts';
import { cornerTowards } from './corners.ts';
import { cornersOn, landing, lettersOn, snapOf } from './landing.ts';
import type { Bench, Hand, Handling, TangramStep, Surface, TangramUi } from './ui.ts';
import { benchOn } from './ui.ts';

/** What a player can do to a piece by a button or its key. */
export const HANDLING = [
  { label: 'Turn left', key: 'q', intent: { type: 'turn', by: -1 } },
  { label: 'Turn right', key: 'e', intent: { type: 'turn', by: 1 } },
  { label: 'Flip', key: 'w', intent: { type: 'flip' } },
  { label: 'Put back', key: 'backspace', intent: { type: 'lift' } },
] as const;

/** A pointer that moves less than this between going down and coming up has tapped. */
const TAP = 0.2;
/** How far an arrow moves a piece on a bare table. */
const NUDGE = 0.25;
const NO_PIECE = 'Pick a piece first, with 1 to 7.';

const laidOf = ({ board }: Bench, piece: Piece | null): Bench['board'][number] | undefined =>
  board.find((laid) => laid.piece === piece);

/** A piece as it is when picked up: where it lies, or over the table if it comes from the tray. */
function taken(bench: Bench, piece: Piece): Hand {
  const laid = laidOf(bench, piece);
  const fromTray = {
    piece,
    ...(emptied(bench.ui).tray[piece] ?? UPRIGHT),
    ...besideTheRest(bench),
  };
  return { ...(laid ? floatingOf(laid) : fromTray), grip: null, corner: null };
}

/** An empty hand, and a tray that remembers how the piece was last turned. */
function emptied({ hand, ...ui }: TangramUi): TangramUi {
  return { ...ui, hand: null, tray: hand ? ui.tray.with(hand.piece, { turn: hand.turn, flip: hand.flip }) : ui.tray };
}

const holding = (ui: TangramUi, hand: Hand): TangramStep => ({ ui: { ...ui, hand } });

function drop(surface: Surface, ui: TangramUi): TangramStep {
  const { hand } = ui;
  if (!hand) return { ui, notice: NO_PIECE };
  const bench = benchOn(surface, ui);
  if (hand.corner !== null && !snapOf(bench, hand)) {
    return { ui, notice: `The ${pieceName(hand.piece)} does not fit there that way round: Q and E turn it.` };
  }
  return { ui: emptied(ui), move: { type: 'drop', figure: ui.figure, pieces: landing(bench, hand) } };
}

function lift(bench: Bench): TangramStep {
  const { hand, selected, figure } = bench.ui;
  const piece = hand?.piece ?? selected;
  if (piece === null) return { ui: bench.ui, notice: NO_PIECE };
  return { ui: emptied(bench.ui), move: laidOf(bench, piece) && { type: 'lift', figure, piece } };
}

/** Turns or flips the piece in hand, or else the selected one where it lies. */
function reface(bench: Bench, change: <T extends Facing>(facing: T) => T): TangramStep {
  const { ui } = bench;
  if (ui.hand)
    return holding(
      ui,
      change({ ...ui.hand, grip: ui.hand.grip && { ...ui.hand.grip, tapTurns: false, dragged: true } }),
    );
  if (ui.selected === null) return { ui, notice: NO_PIECE };
  const changed = { ...ui, hand: change(taken(bench, ui.selected)) };
  return laidOf(bench, ui.selected) ? drop(bench, changed) : { ui: emptied(changed) };
}

function grab(bench: Bench, piece: Piece, spot: Spot, centre: Spot = spot): TangramStep {
  // A tap on a piece that lies properly only selects it, so that a stray one undoes nothing.
  const tapTurns = bench.ui.selected === piece || bench.settled.every((settled) => settled.piece !== piece);
  const grip = { offset: { x: centre.x - spot.x, y: centre.y - spot.y }, from: spot, dragged: false, tapTurns };
  return holding({ ...emptied(bench.ui), selected: piece }, { ...taken(bench, piece), x: centre.x, y: centre.y, grip });
}

function drag(ui: TangramUi, spot: Spot): TangramStep {
  const grip = ui.hand?.grip;
  if (!ui.hand || !grip) return { ui };
  const dragged = grip.dragged || distance(spot, grip.from) > TAP;
  return holding(ui, { ...ui.hand, x: spot.x + grip.offset.x, y: spot.y + grip.offset.y, grip: { ...grip, dragged } });
}

function release(bench: Bench, overTray: boolean): TangramStep {
  const { ui } = bench;
  const grip = ui.hand?.grip;
  if (!grip) return { ui };
  if (grip.dragged) return overTray ? lift(bench) : drop(bench, ui);
  const letGo = { ...ui, hand: null };
  return grip.tapTurns ? reface(benchOn(bench, letGo), (facing) => turned(facing, 1)) : { ui: letGo };
}

/** The next piece that does not lie properly yet, or simply the next if all do. */
function nextPiece({ ui, settled }: Bench, by: 1 | -1): Piece {
  const from = ui.hand?.piece ?? (by === 1 ? PIECES.length - 1 : 0);
  const inTurn = PIECES.map((step) => (from + by * (step + 1) + PIECES.length) % PIECES.length);
  return inTurn.find((piece) => settled.every((placed) => placed.piece !== piece)) ?? inTurn[0] ?? 0;
}

const pick = (bench: Bench, piece: Piece): TangramStep =>
  holding({ ...emptied(bench.ui), selected: null }, taken(bench, piece));

function intoCorner(bench: Bench, letter: string): TangramStep {
  const { ui } = bench;
  const corner = lettersOn(bench).find((lettered) => lettered.letter === letter);
  const hand = ui.hand ?? (ui.selected === null || laidOf(bench, ui.selected) ? null : taken(bench, ui.selected));
  if (!corner) return { ui };
  return drop(bench, { ...ui, hand: hand && { ...hand, ...corner.label, grip: null, corner: letter } });
}

export function handle(bench: Bench, intent: Handling): TangramStep {
  const { ui } = bench;
  switch (intent.type) {
    case 'grab':
      return grab(bench, intent.piece, intent.spot, intent.centre);
    case 'drag':
      return drag(ui, intent.spot);
    case 'release':
      return release(bench, intent.overTray);
    case 'turn':
      return reface(bench, (facing) => turned(facing, intent.by));
    case 'flip':
      return reface(bench, mirrored);
    case 'pick':
      return pick(bench, intent.piece);
    case 'next':
      return pick(bench, nextPiece(bench, 1));
    case 'corner':
      return intoCorner(bench, intent.letter);
    case 'drop':
      return drop(bench, ui);
    case 'lift':
      return lift(bench);
    case 'cancel':
      return { ui: emptied(ui) };
  }
}

function hop(bench: Bench, arrow: readonly [number, number]): TangramStep {
  const { ui } = bench;
  if (!ui.hand) return pick(bench, nextPiece(bench, 1));
  const { x, y, grip } = ui.hand;
  if (grip) return { ui };
  if (!bench.silhouette)
    return holding(ui, keptOnTable(bench.table, { ...ui.hand, x: x + NUDGE * arrow[0], y: y + NUDGE * arrow[1] }));
  const corner = cornerTowards(cornersOn(bench), ui.hand, arrow);
  return corner ? holding(ui, { ...ui.hand, ...corner.label, corner: corner.letter }) : { ui };
}

function intentOf(bench: Bench, key: Key): Handling | null {
  const { hand } = bench.ui;
  if (/^[1-7]$/.test(key)) return { type: 'pick', piece: Number(key) - 1 };
  if (key === 'tab' || key === 'backtab') return { type: 'pick', piece: nextPiece(bench, key === 'tab' ? 1 : -1) };
  if (key === 'enter') return { type: hand ? 'drop' : 'next' };
  if (key === 'space') return { type: 'turn', by: 1 };
  if (key === 'escape') return hand && { type: 'cancel' };
  // A capital is a corner of its own only where there is one, so Caps Lock does no harm.
  const letters = lettersOn(bench).map(({ letter }) => letter);
  const letter = [key, key.toLowerCase()].find((typed) => letters.includes(typed));
  return letter ? { type: 'corner', letter } : null;
}

/** Null for a key that means nothing here. Those of `HANDLING` belong to its buttons. */
export function handleKey(bench: Bench, key: Key): TangramStep | null {
  const arrow = ARROWS[key];
  if (arrow) return hop(bench, arrow);
  const intent = intentOf(bench, key);
  return intent && handle(bench, intent);
}
