import type { Point } from '../../platform/input.ts';
import type { Picture } from '../../widgets/pixels.ts';
import { sprite } from '../../widgets/pixels.ts';
import type { Theme } from '../../widgets/theme.ts';
import type { Drawing, DrawingState } from './drawing.ts';

const BALLOON = [' bbb ', 'bsbbb', 'bbbbb', 'bbbbb', ' bbb ', '  b  '];

/** In the order in which they pop. */
const BUNCH = [
  { x: 0, y: 4, colour: 203 },
  { x: 21, y: 4, colour: 135 },
  { x: 4, y: 0, colour: 208 },
  { x: 17, y: 0, colour: 39 },
  { x: 8, y: 3, colour: 220 },
  { x: 13, y: 2, colour: 77 },
];

const BEAR = [
  ' ff     ff ',
  ' fffffffff ',
  '  f fff f  ',
  '  fffmfff  ',
  '   fmmmf   ',
  'ffffffffff ',
  '  ffmmmff  ',
  '  ffmmmff  ',
  '  fff fff  ',
];

const GRASS = ['  g       g            g  ', 'gggggggggggggggggggggggggg', ' eeeeeeeeeeeeeeeeeeeeeeee '];
const GRASS_TOP = 25;
const BEAR_AT = { x: 8, y: 11 };

const shifted =
  (picture: Picture, at: Point): Picture =>
  (x, y) =>
    x < at.x || y < at.y ? null : picture(x - at.x, y - at.y);

const string =
  (from: Point, to: Point, colour: number): Picture =>
  (x, y) =>
    y >= from.y && y <= to.y && x === Math.round(from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y))
      ? colour
      : null;

/** The bear sinks with each balloon that pops, and after the last it has landed on the grass. */
function picture({ line, coloured }: Theme, { misses }: DrawingState): Picture {
  const bear = { x: BEAR_AT.x, y: BEAR_AT.y + misses };
  const left = BUNCH.slice(misses);
  const paw = { x: bear.x + 5, y: bear.y + 1 };
  const layers = [
    shifted(sprite(BEAR, { f: 137, m: 223 }), bear),
    // Without colours, a balloon is told from its neighbour by its gleam.
    ...left.map((at) => shifted(sprite(BALLOON, coloured ? { b: at.colour, s: 231 } : { b: at.colour }), at)),
    ...left.map(({ x, y }) => string({ x: x + 2, y: Math.min(y + BALLOON.length, paw.y - 1) }, paw, line)),
    shifted(sprite(GRASS, { g: 71, e: 58 }), { x: 0, y: GRASS_TOP }),
  ];
  return (x, y) => layers.reduce<number | null>((colour, layer) => colour ?? layer(x, y), null);
}

function sketch({ misses }: DrawingState): string[] {
  const row = (parts: readonly string[]): string =>
    parts.map((part, index) => (index < misses ? '   ' : part)).join('');
  const bear = ['      o___o       ', '      (^.^)       ', '      (") (")     '];
  const sunk = Math.floor(misses / 2);
  const air = (rows: number, text: string): string[] => new Array<string>(rows).fill(text.padEnd(18));
  return [
    row(BUNCH.map(() => ' _ ')),
    row(BUNCH.map(() => '(_)')),
    row([' \\ ', ' \\ ', ' \\ ', ' / ', ' / ', ' / ']),
    ...air(sunk, misses < BUNCH.length ? '        |' : ''),
    ...bear,
    ...air(3 - sunk, ''),
    '"'.repeat(18),
  ];
}

export const balloons: Drawing = { picture, sketch };
