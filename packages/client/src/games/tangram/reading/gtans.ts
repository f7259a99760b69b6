import type { Figure, Floating, PieceKind, Spot } from '@crosscade/core/games/tangram';
import {
  cornersAround,
  eighths,
  figureOf,
  KINDS,
  LARGEST_FIGURE,
  overlapProblem,
  pieceName,
  PIECES,
  placementNear,
} from '@crosscade/core/games/tangram';
import type { Result } from '@crosscade/core/kernel';
import { ok, printable, refuse } from '@crosscade/core/kernel';
import { mend } from './mend.ts';

const TYPES: readonly PieceKind[] = ['large', 'medium', 'square', 'parallelogram', 'small'];
const FULL_TURN = 65_536;
const EIGHTH = FULL_TURN / 8;
const FARTHEST = 10_000;

/** A figure, and where its top left lay in the file. */
export interface Located {
  readonly figure: Figure;
  readonly origin: Spot;
}

const numberIn = (token: string): number =>
  /^[-+]?[\d.,]+(e[-+]?\d+)?$/i.test(token) ? Number(token.replace(',', '.')) : NaN;

function readPiece(tokens: readonly string[], earlier: readonly Floating[]): Result<Floating> {
  const [type = NaN, flip = NaN, x = NaN, y = NaN, rotation = NaN] = tokens.map(numberIn);
  const kind = TYPES[type];
  const sound = (flip === 0 || flip === 1) && [x, y, rotation / FULL_TURN].every((value) => Math.abs(value) < FARTHEST);
  if (!kind || !sound) return refuse(`"p ${tokens.slice(0, 5).join(' ').slice(0, 80)}" is no piece`);
  const piece = PIECES.find(
    (candidate) => KINDS[candidate] === kind && earlier.every((other) => other.piece !== candidate),
  );
  if (piece === undefined) return refuse(`it has one ${pieceName(KINDS.indexOf(kind))} too many`);
  if (rotation % EIGHTH !== 0) {
    const degrees = Math.abs(rotation / EIGHTH - Math.round(rotation / EIGHTH)) * 45;
    return refuse(`a piece is turned by ${Number(degrees.toFixed(2))}°`);
  }
  // gTans turns anticlockwise, and its unturned parallelogram is ours mirrored and turned by three eighths.
  const [ownTurn, ownFlip] = kind === 'parallelogram' ? [3, true] : [0, false];
  const turn = eighths((flip ? -ownTurn : ownTurn) - rotation / EIGHTH);
  return ok({ piece, x, y, turn, flip: ownFlip !== (flip === 1) });
}

function readFigure(rows: readonly (readonly string[])[], name: string): Result<Located> {
  const pieces: Floating[] = [];
  for (const row of rows) {
    const piece = readPiece(row, pieces);
    if (!piece.ok) return piece;
    pieces.push(piece.value);
  }
  const missing = PIECES.find((piece) => pieces.every((placed) => placed.piece !== piece));
  if (missing !== undefined) return refuse(`a ${pieceName(missing)} is missing`);

  const corners = pieces.flatMap(cornersAround);
  const origin = { x: Math.min(...corners.map(({ x }) => x)), y: Math.min(...corners.map(({ y }) => y)) };
  if (corners.some(({ x, y }) => Math.max(x - origin.x, y - origin.y) > LARGEST_FIGURE + 1)) {
    return refuse(`it is more than ${LARGEST_FIGURE} units across`);
  }
  const placements = mend(pieces);
  if (!placements) return refuse(overlapProblem(pieces.map(placementNear)) ?? 'its pieces overlap');
  const figure = figureOf(name, placements);
  return figure.ok ? ok({ figure: figure.value, origin }) : figure;
}

/**
 * The rows of each figure. A piece is "p" and five numbers, and numbers that belong to no piece start the next figure,
 * so a figure with a piece too few or too many does not put the rest out of step.
 */
function rowsByFigure(tokens: readonly string[]): string[][][] {
  const figures: string[][][] = [];
  let row: string[] | null = null;
  let inHeading = false;
  for (const token of tokens) {
    if (token.toLowerCase() === 'p') {
      if (figures.length === 0) figures.push([]);
      figures.at(-1)?.push((row = []));
      inHeading = false;
    } else if (row && row.length < 5) {
      row.push(token);
    } else if (!inHeading) {
      figures.push([]);
      [row, inHeading] = [null, true];
    }
  }
  return figures;
}

export const isGTans = (text: string): boolean => /^\s*gTans\s/i.test(text);

/** A way to read each figure of a gTans file. Mending takes time, so the caller counts them first. */
export function gTansFigures(text: string): Result<(() => Result<Located>)[]> {
  const [, version = '', count = '', ...tokens] = printable(text.trim().replace(/\s+/g, ' ')).split(' ');
  if (!/^v1[.,]0$/i.test(version))
    return refuse(`That is a gTans file of version "${version.slice(0, 20)}", and only v1.0 can be read.`);
  if (!/^\d+$/.test(count))
    return refuse('That gTans file does not say how many figures it has: its first line is damaged.');
  const figures = rowsByFigure(tokens);
  const last = figures.at(-1) ?? [];
  const whole = figures.length - (figures.length > 0 && (last.at(-1)?.length ?? 0) < 5 ? 1 : 0);
  if (whole < Number(count)) {
    return refuse(`That gTans file is cut short: it announces ${count} figures, and ends after ${whole}.`);
  }
  // A whole figure has seven rows, and a whole file ends its last line.
  const endsEarly = last.length < PIECES.length || !/\s$/.test(text);
  const read = (rows: string[][], index: number): Result<Located> => {
    const figure = readFigure(rows, `figure ${index + 1}`);
    return figure.ok || rows !== last || !endsEarly
      ? figure
      : refuse(`${figure.reason}, and the file ends there, as if cut short`);
  };
  return ok(figures.map((rows, index) => () => read(rows, index)));
}
