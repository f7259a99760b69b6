import type { Result } from '../../../kernel/index.ts';
import { ok, refuse } from '../../../kernel/index.ts';
import { printable } from '../../../kernel/text.ts';
import type { Point } from '../geometry/exact.ts';
import { COMPASS, eighths, EPSILON, minus, ORIGIN, plus, signsOf, step, xOf, yOf } from '../geometry/exact.ts';
import type { Facing, Piece, Placement, Polygon } from '../geometry/pieces.ts';
import { kindOf, pieceName, PIECES, polygonOf, shapeOf } from '../geometry/pieces.ts';
import type { Figure } from './figure.ts';
import { FIGURE_NAME_CHARACTERS, figureOf } from './figure.ts';

export const LABELS = ['L1', 'L2', 'M', 'S1', 'S2', 'Q', 'P'];
export const LONGEST_SLIDE = 12;

/** A triangle faces where its right angle points. */
const TRIANGLE = new Map(COMPASS.map((point, heading) => [point, { turn: eighths(heading + 3), flip: false }]));

const SQUARE = new Map([
  ['box', { turn: 0, flip: false }],
  ['diamond', { turn: 1, flip: false }],
]);

/** Two sides are horizontal or vertical, the short ones in lower case and the long in upper. The slash is the others' lean. */
const PARALLELOGRAM = new Map([
  ['h\\', { turn: 0, flip: false }],
  ['h/', { turn: 0, flip: true }],
  ['v\\', { turn: 2, flip: true }],
  ['v/', { turn: 2, flip: false }],
  ['H\\', { turn: 1, flip: true }],
  ['H/', { turn: 3, flip: false }],
  ['V\\', { turn: 1, flip: false }],
  ['V/', { turn: 3, flip: true }],
]);

export function facingsOf(piece: Piece): ReadonlyMap<string, Facing> {
  const kind = kindOf(piece);
  return kind === 'parallelogram' ? PARALLELOGRAM : kind === 'square' ? SQUARE : TRIANGLE;
}

function readFacing(piece: Piece, word: string): Result<Facing> {
  const facings = facingsOf(piece);
  const facing = facings.get(word) ?? facings.get(word.toLowerCase());
  return facing
    ? ok(facing)
    : refuse(`the ${pieceName(piece)} cannot face "${word}", only ${[...facings.keys()].join(' ')}`);
}

/** The corner that lies farthest that way, or the middle of the edge that does. */
export function compassPoint(polygon: Polygon, word: string): Result<Point> {
  const heading = COMPASS.indexOf(word.toLowerCase());
  if (heading < 0) return refuse(`"${word}" is no compass point`);
  const [east, south] = signsOf(heading);
  const reach = (corner: Point): number => east * xOf(corner) + south * yOf(corner);
  const most = Math.max(...polygon.map(reach));
  const [one = ORIGIN, another = one] = polygon.filter((corner) => reach(corner) > most - EPSILON);
  const [xa, xb, ya, yb] = plus(one, another);
  return ok([xa / 2, xb / 2, ya / 2, yb / 2]);
}

/** `>e0.5` slides half a unit east, and `>ne0.5r` half of √2 north-east. */
function readSlide(text: string): Result<Point> {
  const [, word = '', digits = '', root] = /^([nesw]{1,2})(\d*[.,]?\d+)(r)?$/.exec(text.toLowerCase()) ?? [];
  const length = Number(digits.replace(',', '.'));
  const heading = COMPASS.indexOf(word);
  const slide = step(heading, root ? [0, length * 4] : [length * 4, 0]);
  if (heading >= 0 && length <= LONGEST_SLIDE && slide.every(Number.isInteger)) return ok(slide);
  return refuse(`">${text}" is no slide: give a compass point and a length in halves, such as >e0.5`);
}

const PART = /^(\w+) ([^ .]+)(?: ?\.(\w+) ?@ ?(\w+)\.(\w+)((?: ?>[^>]*)*))?$/;

function readPart(text: string, placed: readonly Placement[]): Result<Placement> {
  const [, label, word, own, anchorLabel = '', theirs = '', slides = ''] = PART.exec(text) ?? [];
  if (label === undefined || word === undefined) return refuse(`"${text}" is not of the form "L2 se .ne@M.se"`);
  const piece = LABELS.indexOf(label.toUpperCase());
  if (piece < 0) return refuse(`"${label}" is none of the pieces ${LABELS.join(' ')}`);
  if (placed.some((earlier) => earlier.piece === piece)) return refuse(`${label} is placed twice`);
  const facing = readFacing(piece, word);
  if (!facing.ok) return facing;
  if (own === undefined)
    return placed.length === 0 ? ok({ piece, ...facing.value, at: ORIGIN }) : refuse(`${label} is attached to nothing`);

  const anchor = placed.find((earlier) => LABELS[earlier.piece] === anchorLabel.toUpperCase());
  if (!anchor) return refuse(`${label} is attached to ${anchorLabel}, which has not been placed`);
  const handle = compassPoint(shapeOf(piece, facing.value), own);
  if (!handle.ok) return handle;
  let at = minus(ORIGIN, handle.value);
  for (const move of [
    compassPoint(polygonOf(anchor), theirs),
    ...slides.replaceAll(' ', '').split('>').slice(1).map(readSlide),
  ]) {
    if (!move.ok) return move;
    at = plus(at, move.value);
  }
  return ok({ piece, ...facing.value, at });
}

/** The pieces of a line's second half. A refusal is a clause, to follow the figure's number. */
export function readArrangement(text: string): Result<Placement[]> {
  const placed: Placement[] = [];
  for (const part of text.split(';').map((raw) => raw.trim().replace(/\s+/g, ' '))) {
    if (part === '') continue;
    const placement = readPart(part.slice(0, 200), placed);
    if (!placement.ok) return placement;
    placed.push(placement.value);
  }
  const missing = PIECES.filter((piece) => placed.every((placement) => placement.piece !== piece));
  return missing.length === 0
    ? ok(placed)
    : refuse(`it is missing ${missing.map((piece) => LABELS[piece]).join(', ')}`);
}

/** Reads `name: M n; L1 nw .nw@M.sw; …`, in which each piece has a facing and is attached to an earlier one. */
export function readNotation(line: string): Result<Figure> {
  const colon = line.lastIndexOf(':');
  const name = line.slice(0, Math.max(0, colon)).trim().replace(/\s+/g, ' ');
  if (name === '') return refuse('it has no name before a colon');
  if ([...name].length > FIGURE_NAME_CHARACTERS) return refuse(`its name is over ${FIGURE_NAME_CHARACTERS} characters`);
  if (printable(name) !== name) return refuse('its name holds control characters');
  const placements = readArrangement(printable(line.slice(colon + 1).replace(/\s/g, ' ')));
  return placements.ok ? figureOf(name, placements.value) : placements;
}
