// How one square of the sea looks: in letters where it is a single row high, and in pixels where it is larger.
import type { Square } from '@crosscade/core/client/battleship';
import type { Ship } from '@crosscade/core/games/battleship';
import { cellsOf, columnOf, rowOf } from '@crosscade/core/games/battleship';
import type { Canvas, Rect } from '../../widgets/canvas.ts';
import { drawPixels, sprite } from '../../widgets/pixels.ts';
import type { Colour } from '../../widgets/theme.ts';

export interface SquareLook extends Square {
  /** A ship being placed may be in hand, or in another's way. */
  readonly paint: 'steel' | 'held' | 'bad';
  readonly aimedAt: boolean;
  readonly last: boolean;
  /** The shot has only just landed. */
  readonly flashing: boolean;
}

/** The sea looks the same on a dark cabinet and a light one. */
const SEA = { water: [17, 18], ripple: 26, foam: 195, fire: 196, ember: 208, flash: 229, aim: 226 } as const;

const PAINTS = {
  steel: { hull: 250, deck: 242 },
  held: { hull: 221, deck: 130 },
  bad: { hull: 203, deck: 52 },
  wreck: { hull: 88, deck: 202 },
} as const;

const paintOf = ({ state, paint }: SquareLook): { readonly hull: Colour; readonly deck: Colour } =>
  PAINTS[state === 'sunk' ? 'wreck' : paint];

type Part = 'stern' | 'middle' | 'bow' | 'whole';

function partOf(ship: Ship | null, cell: number): Part {
  if (!ship || ship.length === 1) return 'whole';
  const index = cellsOf(ship).indexOf(cell);
  return index === 0 ? 'stern' : index === ship.length - 1 ? 'bow' : 'middle';
}

/** The columns to the left and right of a small square's middle. */
const SIDES = {
  across: { stern: '▐█', middle: '██', bow: '█▶', whole: '▐▌' },
  down: { stern: '▐▌', middle: '▐▌', bow: '▝▘', whole: '▐▌' },
} as const;

const DECK_MARKS = { steel: '•', held: '■', bad: '!' } as const;

function drawSmall(canvas: Canvas, { x, y }: Rect, look: SquareLook): void {
  const { state, ship, cell, paint } = look;
  const { hull, deck } = paintOf(look);
  if (ship || state === 'sunk') {
    const [left = '', right = ''] = SIDES[ship?.direction ?? 'across'][partOf(ship, cell)];
    const mark = state === 'sunk' ? '▒' : state === 'hit' ? 'X' : DECK_MARKS[paint];
    const ink = state === 'hit' ? { fg: SEA.fire, bg: SEA.flash } : { fg: hull, bg: deck };
    canvas.put(x, y, left, { fg: hull });
    canvas.put(x + 1, y, mark, { ...ink, inverse: state !== 'sunk' || canvas.theme.coloured, bold: state === 'hit' });
    canvas.put(x + 2, y, right, { fg: hull });
  } else if (state === 'hit') {
    canvas.write(x, y, [
      ['▐', { fg: SEA.fire }],
      ['X', { fg: SEA.fire, bg: SEA.flash, inverse: true, bold: true }],
      ['▌', { fg: SEA.fire }],
    ]);
  } else {
    canvas.put(x + 1, y, state === 'miss' ? '○' : '·', { fg: state === 'miss' ? SEA.foam : SEA.ripple });
  }
}

type Sprites = Readonly<Record<Part | 'miss' | 'hit' | 'sunk', readonly string[]>>;

/** By the pixels to a side. Ships lie across here: `#` is hull, `o` deck, and `*` a mark laid on top. */
const SPRITES: Readonly<Record<number, Sprites>> = {
  4: {
    stern: [' ###', ' #o#', ' ###', '    '],
    middle: ['####', '#oo#', '####', '    '],
    bow: ['##  ', '#o# ', '##  ', '    '],
    whole: ['### ', '#o# ', '### ', '    '],
    miss: ['    ', ' ** ', ' ** ', '    '],
    hit: ['* * ', ' *  ', '* * ', '    '],
    sunk: [' *  ', '* * ', ' *  ', '    '],
  },
  6: {
    stern: ['      ', '  ####', ' ##oo#', ' ##oo#', '  ####', '      '],
    middle: ['      ', '######', '#oooo#', '#oooo#', '######', '      '],
    bow: ['      ', '###   ', '#oo## ', '#oo## ', '###   ', '      '],
    whole: ['      ', ' #### ', ' #oo# ', ' #oo# ', ' #### ', '      '],
    miss: ['      ', '  **  ', ' *  * ', ' *  * ', '  **  ', '      '],
    hit: ['      ', ' *  * ', '  **  ', '  **  ', ' *  * ', '      '],
    sunk: ['      ', '   *  ', ' *   *', '  * * ', '*     ', '      '],
  },
};

function drawLarge(canvas: Canvas, area: Rect, look: SquareLook, sprites: Sprites): void {
  const { state, ship, cell, paint } = look;
  const { coloured } = canvas.theme;
  const { hull, deck } = paintOf(look);
  const afloat = ship !== null || state === 'sunk';
  const plain = state === 'hit' || state === 'sunk';
  // Without colour a pixel is ink or nothing, so marks on a ship are cut out of it.
  const bare = !coloured && !plain && paint !== 'held';
  const body = sprite(afloat ? sprites[partOf(ship, cell)] : [], {
    '#': hull,
    ...(bare ? {} : { o: plain ? hull : deck }),
  });
  const ink = state === 'miss' ? SEA.foam : state === 'sunk' ? SEA.ember : afloat ? SEA.fire : SEA.flash;
  const mark = sprite(state === 'miss' || plain ? sprites[state] : [], { '*': ink });
  if (state === 'hit' && !afloat) canvas.fill(area, { bg: SEA.fire });
  if (state === 'empty' || state === 'unknown')
    canvas.put(area.x + area.width / 2 - 1, area.y + 1, '~', { fg: SEA.ripple });
  drawPixels(canvas, area, { width: area.width, height: area.width }, (x, y) => {
    const under = ship?.direction === 'down' ? body(y, x) : body(x, y);
    const over = mark(x, y);
    return !coloured && under !== null && over !== null ? null : (over ?? under);
  });
  if (ship && paint === 'bad')
    canvas.put(area.x + area.width / 2 - 1, area.y + area.height - 2, '!', { fg: SEA.flash, bg: deck, bold: true });
}

function drawBrackets(canvas: Canvas, { x, y, width, height }: Rect, glyphs: string, fg: Colour): void {
  const rows = height === 1 ? [y] : [y, y + height - 1];
  const corners = rows.flatMap((row) => [x, x + width - 1].map((column) => [column, row] as const));
  corners.forEach(([column, row], index) => canvas.put(column, row, glyphs.charAt(index), { fg, bold: true }));
}

export function drawSquare(canvas: Canvas, area: Rect, look: SquareLook): void {
  const { cell, aimedAt, last, flashing } = look;
  const sprites = SPRITES[area.width];
  const water = SEA.water[(columnOf(cell) + rowOf(cell)) % 2];
  canvas.fill(area, { bg: flashing ? SEA.ember : aimedAt ? SEA.ripple : water });
  if (sprites) drawLarge(canvas, area, look, sprites);
  else drawSmall(canvas, area, look);
  if (aimedAt) drawBrackets(canvas, area, sprites ? '┏┓┗┛' : '[]', SEA.aim);
  else if (last) drawBrackets(canvas, area, sprites ? '╭╮╰╯' : '()', SEA.foam);
}
