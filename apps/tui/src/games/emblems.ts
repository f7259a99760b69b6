import type { GameId } from '@crosscade/core/games';
import type { Canvas, Rect } from '../widgets/canvas.ts';
import { centredIn } from '../widgets/canvas.ts';
import { drawPixels, sprite } from '../widgets/pixels.ts';
import { accentOf } from '../widgets/theme.ts';

/** `#` is the game's own colour, `o` the arcade's, and `-` grey. */
const EMBLEMS: Readonly<Record<GameId, readonly string[]>> = {
  battleship: [
    '             -               ',
    '            ---           o  ',
    '    ---   - --- -   ---      ',
    '      -- --------- --        ',
    '  -------------------------  ',
    '   -- -- -- -- -- -- -- --   ',
    '    ---------------------    ',
    '#### ##### ####### ##### ####',
  ],
  tangram: [
    '#                            ',
    '##                           ',
    '###       oooooo       ------',
    '####      oooooo      ------ ',
    '#####     oooooo     ------  ',
    '######    oooooo    ------   ',
    '#######   oooooo   ------    ',
    '########  oooooo  ------     ',
  ],
  tictactoe: [
    '         -         -         ',
    '##   ##  -  ooooo  -  ##   ##',
    ' ## ##   - oo   oo -   ## ## ',
    '  ###    - oo   oo -    ###  ',
    ' ## ##   - oo   oo -   ## ## ',
    '##   ##  -  ooooo  -  ##   ##',
    '         -         -         ',
    '-----------------------------',
  ],
  // No gallows, which a player or a host may have turned off.
  hangman: [
    '#   #    ooo    ####    #### ',
    '#   #   o   o   #   #   #   #',
    '# # #      o    ####    #   #',
    '# # #     o     #  #    #   #',
    ' # #            #   #   #### ',
    '          o                  ',
    '                             ',
    '-----   -----   -----   -----',
  ],
};
const SCALE = 2;
const SIZE = { width: 29 * SCALE, height: 8 * SCALE };

/** With two blank ones below it. */
export const EMBLEM_ROWS = SIZE.height / 2 + 2;

/** A game's picture, in the middle of the area's top. */
export function drawEmblem(canvas: Canvas, area: Rect, game: GameId): void {
  const { theme } = canvas;
  const palette = { '#': accentOf(theme, game), o: theme.brand, '-': theme.dim };
  drawPixels(canvas, { x: centredIn(area, SIZE).x, y: area.y }, SIZE, sprite(EMBLEMS[game], palette, SCALE));
}
