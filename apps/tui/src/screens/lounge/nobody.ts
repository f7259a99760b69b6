import type { Canvas, Rect } from '../../widgets/canvas.ts';
import { centredIn, inset } from '../../widgets/canvas.ts';
import { drawParagraph } from '../../widgets/chrome.ts';
import { drawPixels, sprite } from '../../widgets/pixels.ts';

const TERMINAL_AND_PHONE = [
  '###############              ',
  '#             #        ######',
  '# o           #        #    #',
  '#  o          #        # oo #',
  '# o  ooo      # - - -  # oo #',
  '#             #        #    #',
  '###############        #    #',
  '      ###              ######',
  '   #########           ######',
];
const PICTURE = { width: 29, height: TERMINAL_AND_PHONE.length };
const PICTURE_ROWS = 6;
const WORDS = { width: 38, height: 2 };

/** The list of players in an empty lounge. */
export function drawNobody(canvas: Canvas, area: Rect): void {
  const { dim, good, brand } = canvas.theme;
  const block = centredIn(inset(area, 1, 0), { width: WORDS.width, height: PICTURE_ROWS + WORDS.height });
  const picture = sprite(TERMINAL_AND_PHONE, { '#': dim, o: good, '-': brand });
  drawPixels(canvas, { x: centredIn(block, PICTURE).x, y: block.y }, PICTURE, picture);
  const words = { ...WORDS, x: block.x, y: block.y + PICTURE_ROWS };
  drawParagraph(canvas, words, 'Nobody else is here yet. Pass on the address, or make an invite.', { fg: dim });
}
