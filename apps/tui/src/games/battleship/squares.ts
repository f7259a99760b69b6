// One square of the sea: in letters where it is a single row high, and in pixels where it is larger.
import { columnOf, rowOf } from '@crosscade/core/games/battleship';
import type { Canvas, Rect } from '../../widgets/canvas.ts';
import { drawPixels, sprite } from '../../widgets/pixels.ts';
import type { Colour } from '../../widgets/theme.ts';
import type { Part, SquareLook } from './look.ts';
import { holdsShip, paintOf, partOf, SEA } from './look.ts';

/** The columns to the left and right of a small square's middle. */
const SIDES = {
  across: { stern: '▐█', middle: '██', bow: '█▶', whole: '▐▌' },
  down: { stern: '▐▌', middle: '▐▌', bow: '▝▘', whole: '▐▌' },
} as const;

const DECK_MARKS = { steel: '•', held: '+', bad: '!' } as const;

function drawSmall(canvas: Canvas, { x, y }: Rect, look: SquareLook): void {
  const { state, ship, paint } = look;
  if (!holdsShip(look)) {
    canvas.put(x + 1, y, state === 'miss' ? '○' : '·', { fg: state === 'miss' ? SEA.foam : SEA.ripple });
    return;
  }
  const { hull, deck } = paintOf(look);
  const [left = '', right = ''] = SIDES[ship?.direction ?? 'across'][partOf(look)];
  const mark = state === 'hit' ? 'X' : DECK_MARKS[paint];
  // Inverse video keeps the hull solid where there is no colour, or no block to draw it with.
  const solid = { fg: hull, bg: deck, inverse: true, bold: state === 'hit' };
  if (state === 'sunk') canvas.write(x, y, [['▒▒▒', { fg: deck, bg: hull }]]);
  else if (!canvas.theme.unicode) canvas.write(x, y, [[` ${mark} `, solid]]);
  else
    canvas.write(x, y, [
      [left, { fg: hull }],
      [mark, solid],
      [right, { fg: hull }],
    ]);
}

type Damage = 'hit' | 'sunk';

type Sprites = Readonly<Record<Part, readonly string[]> & Partial<Record<Damage | 'miss', readonly string[]>>>;

/** By the pixels to a side. Ships lie across here: `#` is hull, `o` deck, and `*` the mark of a shot. */
const SPRITES: Readonly<Record<number, Sprites>> = {
  4: {
    stern: [' ###', ' #o#', ' ###', '    '],
    middle: ['####', '#oo#', '####', '    '],
    bow: ['##  ', '### ', '##  ', '    '],
    whole: ['### ', '#o# ', '### ', '    '],
    miss: ['    ', ' ** ', ' ** ', '    '],
  },
  6: {
    stern: ['      ', '  ####', ' ##oo#', ' ##oo#', '  ####', '      '],
    middle: ['      ', '######', '#oooo#', '#oooo#', '######', '      '],
    bow: ['      ', '###   ', '#oo## ', '#oo## ', '###   ', '      '],
    whole: ['      ', ' #### ', ' #oo# ', ' #oo# ', ' #### ', '      '],
    miss: ['      ', '  **  ', ' *  * ', ' *  * ', '  **  ', '      '],
    hit: ['      ', ' *  * ', '  **  ', '  **  ', ' *  * ', '      '],
    sunk: ['      ', ' * * *', '* * * ', ' * * *', '* * * ', '      '],
  },
};

/** For squares with too few pixels to tell one mark from another. */
const LINE_MARKS: Readonly<Record<Damage, readonly string[]>> = {
  hit: [' ╲╱ ', ' ╱╲ '],
  sunk: ['▒▒▒▒', '▒▒▒▒'],
};

function drawLineMark(canvas: Canvas, { x, y }: Rect, look: SquareLook, shot: Damage): void {
  const { hull, deck } = paintOf(look);
  const styles = { hit: { fg: hull, bg: deck, inverse: true }, sunk: { fg: deck, bg: hull } };
  LINE_MARKS[shot].forEach((line, row) => canvas.write(x, y + row, [[line, styles[shot]]]));
}

function drawLarge(canvas: Canvas, area: Rect, look: SquareLook, sprites: Sprites): void {
  const { state, ship, paint } = look;
  const size = { width: area.width, height: area.width };
  const middle = { x: area.x + area.width / 2 - 1, y: area.y + Math.floor((area.height - 1) / 2) };
  const shot = state === 'miss' || state === 'hit' || state === 'sunk' ? state : null;
  const marks = shot && sprites[shot];
  if (shot && shot !== 'miss' && !marks) return drawLineMark(canvas, area, look, shot);
  if (!holdsShip(look)) {
    if (marks) drawPixels(canvas, area, size, sprite(marks, { '*': area.width > 4 ? SEA.spray : SEA.foam }));
    else canvas.put(middle.x, middle.y, '~', { fg: SEA.ripple });
    return;
  }
  const { hull, deck } = paintOf(look);
  const outline = sprite(sprites[partOf(look)], { '#': hull, o: hull });
  const detail = sprite(marks ?? sprites[partOf(look)], { o: deck, '*': deck });
  drawPixels(canvas, area, size, (x, y) => {
    const [along, across] = ship?.direction === 'down' ? [y, x] : [x, y];
    const [body, mark] = [outline(along, across), detail(along, across)];
    if (canvas.theme.coloured) return mark ?? body;
    // Without colour a pixel is ink or nothing: damage is drawn alone, and only the ship in hand is solid.
    return shot ? mark : paint === 'held' || mark === null ? body : null;
  });
  if (paint === 'bad' && ship) canvas.put(middle.x, middle.y, '!', { fg: SEA.foam, bg: deck, bold: true });
}

/** Inverse video tells it from a miss where there is no colour. */
function drawMark(canvas: Canvas, { x, y, width, height }: Rect): void {
  const inner = { x: x + 1, y: y + Math.floor((height - 1) / 2), width: width - 2, height: height === 2 ? 2 : 1 };
  canvas.fill(inner, { fg: SEA.aim, bg: SEA.water[0], bold: true, inverse: true }, '+');
}

function drawBrackets(canvas: Canvas, { x, y, width, height }: Rect, glyphs: string, fg: Colour): void {
  const rows = height === 1 ? [y] : [y, y + height - 1];
  const corners = rows.flatMap((row) => [x, x + width - 1].map((column) => [column, row] as const));
  corners.forEach(([column, row], index) => canvas.put(column, row, glyphs.charAt(index), { fg, bold: true }));
}

export function drawSquare(canvas: Canvas, area: Rect, look: SquareLook): void {
  const { cell, size, aimedAt, marked, last, flashing } = look;
  const sprites = SPRITES[area.width];
  const water = SEA.water[(columnOf(cell, size) + rowOf(cell, size)) % 2];
  canvas.fill(area, { bg: flashing ? SEA.flash : aimedAt ? SEA.ripple : water });
  if (marked) drawMark(canvas, area);
  else if (sprites) drawLarge(canvas, area, look, sprites);
  else drawSmall(canvas, area, look);
  if (aimedAt) drawBrackets(canvas, area, sprites ? '┏┓┗┛' : '[]', SEA.aim);
  else if (last) drawBrackets(canvas, area, sprites ? '╭╮╰╯' : '()', SEA.foam);
}
