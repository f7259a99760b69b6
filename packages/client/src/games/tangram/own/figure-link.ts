import type { Placement } from '@crosscade/core/games/tangram';
import { atOrigin, PIECES } from '@crosscade/core/games/tangram';
import type { Result } from '@crosscade/core/kernel';
import { refuse } from '@crosscade/core/kernel';
import type { OwnFigure } from './own-figures.ts';
import { ownFigureOf } from './own-figures.ts';

/** Above the longest name in any script, with an address before it. */
const FIGURE_LINK_CHARACTERS = 1_000;

const PAGE = '#/tangram/figure?';
/** A piece is a digit for its facing, and two for each of its four integers, which are counted from the lowest. */
const [BASE, LOWEST, DIGITS] = [36, -648, 9];
const PIECES_CODE = /^(?:[0-9a-f][0-9a-z]{8}){7}$/;

const codeOf = ({ turn, flip, at }: Placement): string =>
  (turn + (flip ? 8 : 0)).toString(BASE) + at.map((value) => (value - LOWEST).toString(BASE).padStart(2, '0')).join('');

function placementOf(code: string, piece: number): Placement {
  const digits = (from: number, length: number): number =>
    parseInt(code.slice(piece * DIGITS + from, piece * DIGITS + from + length), BASE);
  const integer = (index: number): number => digits(1 + 2 * index, 2) + LOWEST;
  return {
    piece,
    turn: digits(0, 1) % 8,
    flip: digits(0, 1) >= 8,
    at: [integer(0), integer(1), integer(2), integer(3)],
  };
}

/** The whole figure is in the fragment, which no server sees. The name comes first, so a link that is cut short fails. */
export function figureLink(address: string, { name, pieces }: OwnFigure): string {
  const code = atOrigin(pieces.toSorted((a, b) => a.piece - b.piece)).map(codeOf);
  // Chat programs end a link at some of the marks that an address may have.
  const escaped = encodeURIComponent(name).replace(/[!'()*~]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `${address.replace(/#.*/s, '')}${PAGE}${escaped}=${code.join('')}`;
}

export const isFigureLink = (text: string): boolean => text.includes(PAGE);

function unescaped(text: string): string | null {
  try {
    return decodeURIComponent(text);
  } catch {
    return null;
  }
}

/** A terminal breaks a long link into lines, so white space in it means nothing. */
export function readFigureLink(text: string): Result<OwnFigure> {
  if (text.length > FIGURE_LINK_CHARACTERS) return refuse("A figure's link has 1,000 characters at most.");
  const [, escaped = '', code = ''] = /^[^?]*\?([^=]*)=(\w*)/.exec(text.replace(/\s/g, '').replace(/^[^#]*/, '')) ?? [];
  const name = unescaped(escaped);
  if (name === null || !PIECES_CODE.test(code))
    return refuse('That link holds no whole figure: was it cut short? Ask for it again.');
  return ownFigureOf(
    name,
    PIECES.map((piece) => placementOf(code, piece)),
  );
}
