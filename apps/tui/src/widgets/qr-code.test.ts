import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { Canvas } from './canvas.ts';
import { drawQrCode, qrCode, qrFits, qrSize } from './qr-code.ts';
import { themeFor } from './theme.ts';

const LINK = 'http://192.168.100.200:7777/#/resume/ABCDEFGHJK';
const BLACK = 16;

/** The modules that a camera would see as dark. */
function seen({ rows, theme }) {
  const dark = ({ glyph, inverse, fg, bg }, half) => {
    const inked = (glyph === half) !== inverse;
    return theme.coloured ? (inked ? fg : bg) === BLACK : inked === (theme.shade === 'light');
  };
  if (!theme.unicode) return rows.map((row) => row.filter((_, x) => x % 2 === 0).map((cell) => dark(cell)));
  return rows.flatMap((row) => ['▀', '▄'].map((half) => row.map((cell) => dark(cell, half))));
}

test.each(
  ['dark', 'light'].flatMap((shade) =>
    [{ LANG: 'C.UTF-8' }, { LANG: 'C.UTF-8', NO_COLOR: '1' }, { LANG: 'C' }, { LANG: 'C', NO_COLOR: '1' }].map(
      (env) => [shade, env],
    ),
  ),
)('a code is dark on light in a %s terminal with %j', (shade, env) => {
  const [theme, code] = [themeFor(env, shade), qrCode(LINK)];
  const canvas = new Canvas(qrSize(code, theme), theme, 0);
  drawQrCode(canvas, canvas, code);
  expect(seen(canvas).slice(0, code.length)).toEqual(encode(LINK, { ecc: 'L', border: 2 }).data);
});

test('any link of a lounge on a LAN fits beside its words at 80×24', () => {
  expect(qrFits(qrCode(LINK), themeFor({ LANG: 'C.UTF-8' }, 'dark'), { width: 41, height: 20 })).toBe(true);
});
