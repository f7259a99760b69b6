import { expect, test } from 'vitest';
import { Canvas } from './canvas.ts';
import { drawFrame } from './chrome.ts';
import { drawBox } from './dialogs.ts';
import { themeFor } from './theme.ts';

/** The row in which a dialog's side meets the top of a frame behind it. */
function crossing(env) {
  const canvas = new Canvas({ width: 80, height: 24 }, themeFor(env, 'dark'), 0);
  drawFrame(canvas, { x: 0, y: 11, width: 80, height: 10 }, { heavy: true });
  canvas.veil();
  drawBox(canvas, { title: 'Sure?' }, 1);
  return canvas.rows[11].map(({ glyph }) => glyph).join('');
}

test.each([
  [{ LANG: 'C.UTF-8' }, /^┏━+┃ +┃━+┓$/],
  [{ LANG: 'C.UTF-8', NO_COLOR: '1' }, /^·+ {2}┃ +┃ {2}·+$/],
  [{ LANG: 'C', NO_COLOR: '1' }, /^\+-+ {2}\| +\| {2}-+\+$/],
])('a dialog touches the frames behind it only where colour fades them: %o', (env, row) => {
  expect(crossing(env)).toMatch(row);
});
