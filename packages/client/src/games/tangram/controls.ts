import type { Facing, Piece, Spot, Weapon } from '@crosscade/core/games/tangram';
import {
  distance,
  floatingOf,
  keptOnTable,
  mirrored,
  pieceName,
  PIECES,
  turned,
  UPRIGHT,
  weaponProblem,
} from '@crosscade/core/games/tangram';
import { other } from '@crosscade/core/kernel';
import type { Key } from '../../play/presenter.ts';
import { ARROWS } from '../../play/presenter.ts';
import { cornerTowards } from './corners.ts';
import { cornerCalled, cornersOn, hovering, landing, snapOf } from './landing.ts';
import type { Bench, Hand, Puzzle, PuzzleStep, TangramIntent, TangramUi } from './ui.ts';
import { benchOf } from './ui.ts';

export const WEAPON_KEYS: Readonly<Record<Weapon, Key>> = { wind: '8', bang: '9', blackout: '0' };

/** A pointer that moves less than this between going down and coming up has tapped. */
const TAP = 0.2;
const NO_PIECE = 'Pick a piece first, with 1 to 7.';

const laidOf = ({ board }: Bench, piece: Piece | null): Bench['board'][number] | undefined =>
  board.find((laid) => laid.piece === piece);

/** A piece as it is when picked up: where it lies, or over the middle of the table if it comes from the tray. */
function taken(bench: Bench, piece: Piece): Hand {
  const { left, right, top, bottom } = bench.table;
  const laid = laidOf(bench, piece);
  const fromTray = {
    piece,
    ...(emptied(bench.ui).tray[piece] ?? UPRIGHT),
    x: (left + right) / 2,
    y: (top + bottom) / 2,
  };
  return { ...(laid ? floatingOf(laid) : fromTray), grip: null, corner: null };
}

/** An empty hand, and a tray that remembers how the piece was last turned. */
function emptied({ hand, ...ui }: TangramUi): TangramUi {
  return { ...ui, hand: null, tray: hand ? ui.tray.with(hand.piece, { turn: hand.turn, flip: hand.flip }) : ui.tray };
}

const holding = (ui: TangramUi, hand: Hand): PuzzleStep => ({ ui: { ...ui, hand } });

function drop(ui: TangramUi, stage: Puzzle): PuzzleStep {
  const { hand } = ui;
  if (!hand) return { ui, notice: NO_PIECE };
  const bench = benchOf(ui, stage);
  if (hand.corner !== null && !snapOf(bench, hand)) {
    return { ui, notice: `The ${pieceName(hand.piece)} does not fit there that way round: Q and E turn it.` };
  }
  return { ui: emptied(ui), move: { type: 'drop', figure: ui.figure, pieces: landing(bench, hand) } };
}

function lift(bench: Bench): PuzzleStep {
  const { hand, selected, figure } = bench.ui;
  const piece = hand?.piece ?? selected;
  if (piece === null) return { ui: bench.ui, notice: NO_PIECE };
  return { ui: emptied(bench.ui), move: laidOf(bench, piece) && { type: 'lift', figure, piece } };
}

/** Turns or flips the piece in hand, or else the selected one where it lies. */
function reface(bench: Bench, stage: Puzzle, change: <T extends Facing>(facing: T) => T): PuzzleStep {
  const { ui } = bench;
  if (ui.hand)
    return holding(
      ui,
      change({ ...ui.hand, grip: ui.hand.grip && { ...ui.hand.grip, tapTurns: false, dragged: true } }),
    );
  if (ui.selected === null) return { ui, notice: NO_PIECE };
  const changed = { ...ui, hand: change(taken(bench, ui.selected)) };
  return laidOf(bench, ui.selected) ? drop(changed, stage) : { ui: emptied(changed) };
}

function grab(bench: Bench, piece: Piece, spot: Spot, centre: Spot = spot): PuzzleStep {
  // A tap on a piece that lies properly only selects it, so that a stray one undoes nothing.
  const tapTurns = bench.ui.selected === piece || bench.settled.every((settled) => settled.piece !== piece);
  const grip = { offset: { x: centre.x - spot.x, y: centre.y - spot.y }, from: spot, dragged: false, tapTurns };
  return holding({ ...emptied(bench.ui), selected: piece }, { ...taken(bench, piece), x: centre.x, y: centre.y, grip });
}

function drag(ui: TangramUi, spot: Spot): PuzzleStep {
  const grip = ui.hand?.grip;
  if (!ui.hand || !grip) return { ui };
  const dragged = grip.dragged || distance(spot, grip.from) > TAP;
  return holding(ui, { ...ui.hand, x: spot.x + grip.offset.x, y: spot.y + grip.offset.y, grip: { ...grip, dragged } });
}

function release(bench: Bench, stage: Puzzle, overTray: boolean): PuzzleStep {
  const { ui } = bench;
  const grip = ui.hand?.grip;
  if (!grip) return { ui };
  if (grip.dragged) return overTray ? lift(bench) : drop(ui, stage);
  const letGo = { ...ui, hand: null };
  return grip.tapTurns ? reface(benchOf(letGo, stage), stage, (facing) => turned(facing, 1)) : { ui: letGo };
}

/** The next piece that does not lie properly yet, or simply the next if all do. */
function nextPiece({ ui, settled }: Bench, by: 1 | -1): Piece {
  const from = ui.hand?.piece ?? (by === 1 ? PIECES.length - 1 : 0);
  const inTurn = PIECES.map((step) => (from + by * (step + 1) + PIECES.length) % PIECES.length);
  return inTurn.find((piece) => settled.every((placed) => placed.piece !== piece)) ?? inTurn[0] ?? 0;
}

const pick = (bench: Bench, piece: Piece): PuzzleStep =>
  holding({ ...emptied(bench.ui), selected: null }, taken(bench, piece));

function intoCorner(bench: Bench, stage: Puzzle, letter: string): PuzzleStep {
  const { ui } = bench;
  const corner = cornerCalled(bench, letter);
  const hand = ui.hand ?? (ui.selected === null || laidOf(bench, ui.selected) ? null : taken(bench, ui.selected));
  if (!corner) return { ui };
  return drop({ ...ui, hand: hand && { ...hand, ...corner.label, grip: null, corner: letter } }, stage);
}

function fire(ui: TangramUi, { snapshot, pending }: Puzzle, { racer }: Bench, weapon: Weapon): PuzzleStep {
  const notice = weaponProblem(snapshot.view, racer, snapshot.view.racers[other(snapshot.seat ?? 0)], weapon);
  if (notice) return { ui, notice };
  return pending.some(({ type }) => type === 'fire') ? { ui } : { ui, move: { type: 'fire', weapon } };
}

function act(bench: Bench, stage: Puzzle, intent: TangramIntent): PuzzleStep {
  const { ui } = bench;
  switch (intent.type) {
    case 'grab':
      return grab(bench, intent.piece, intent.spot, intent.centre);
    case 'drag':
      return drag(ui, intent.spot);
    case 'release':
      return release(bench, stage, intent.overTray);
    case 'turn':
      return reface(bench, stage, (facing) => turned(facing, intent.by));
    case 'flip':
      return reface(bench, stage, mirrored);
    case 'pick':
      return pick(bench, intent.piece);
    case 'next':
      return pick(bench, nextPiece(bench, 1));
    case 'corner':
      return intoCorner(bench, stage, intent.letter);
    case 'drop':
      return drop(ui, stage);
    case 'lift':
      return lift(bench);
    case 'cancel':
      return { ui: emptied(ui) };
    case 'fire':
      return fire(ui, stage, bench, intent.weapon);
  }
}

/** Lets the rival see the piece in hand. A move shows by itself that the hand is empty. */
function shown(before: Bench, stage: Puzzle, step: PuzzleStep): PuzzleStep {
  const { hand } = step.ui;
  const { racers, rival } = stage.snapshot.view;
  if (step.move || hand === before.ui.hand || racers.length === 1 || rival !== 'board') return step;
  const held = hand && keptOnTable(before.table, hand.corner === null ? hand : hovering(benchOf(step.ui, stage), hand));
  const hundredths = (value: number): number => Math.round(value * 100) / 100;
  const rounded = held && {
    piece: held.piece,
    turn: held.turn,
    flip: held.flip,
    x: hundredths(held.x),
    y: hundredths(held.y),
  };
  return { ...step, gesture: { changes: before.changes, held: rounded } };
}

export function onIntent(ui: TangramUi, stage: Puzzle, intent: TangramIntent): PuzzleStep {
  const bench = benchOf(ui, stage);
  return shown(bench, stage, act(bench, stage, intent));
}

function hop(bench: Bench, arrow: readonly [number, number]): PuzzleStep {
  const { ui } = bench;
  if (!ui.hand) return pick(bench, nextPiece(bench, 1));
  const corner = ui.hand.grip ? undefined : cornerTowards(cornersOn(bench), ui.hand, arrow);
  return corner ? holding(ui, { ...ui.hand, ...corner.label, corner: corner.letter }) : { ui };
}

function intentOf(bench: Bench, key: Key): TangramIntent | null {
  const { hand } = bench.ui;
  if (/^[1-7]$/.test(key)) return { type: 'pick', piece: Number(key) - 1 };
  if (key === 'tab' || key === 'backtab') return { type: 'pick', piece: nextPiece(bench, key === 'tab' ? 1 : -1) };
  if (key === 'enter') return { type: hand ? 'drop' : 'next' };
  if (key === 'space') return { type: 'turn', by: 1 };
  if (key === 'escape') return hand && { type: 'cancel' };
  // A capital is a corner of its own only where there is one, so Caps Lock does no harm.
  const corner = cornerCalled(bench, key) ?? cornerCalled(bench, key.toLowerCase());
  return corner ? { type: 'corner', letter: corner.letter } : null;
}

/** Turning, flipping and the weapons are the presenter's actions, which have their keys. */
export function onKey(ui: TangramUi, stage: Puzzle, key: Key): PuzzleStep | null {
  const bench = benchOf(ui, stage);
  const arrow = ARROWS[key];
  if (arrow) return shown(bench, stage, hop(bench, arrow));
  const intent = intentOf(bench, key);
  return intent && shown(bench, stage, act(bench, stage, intent));
}
