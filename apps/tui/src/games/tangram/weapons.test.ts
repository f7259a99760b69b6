import { against, defaultChoices, MatchController, newLocalMatch, openLocalTable } from '@crosscade/client';
import { withFigures } from '@crosscade/client/tangram';
import { unwrap } from '@crosscade/core/kernel';
import { FakeClock, HOUSE } from '@crosscade/core/testing';
import { expect, test } from 'vitest';
import { keysFor } from '../../../../../packages/client/src/testing/tangram-keys.ts';
import { Canvas } from '../../widgets/canvas.ts';
import { themeFor } from '../../widgets/theme.ts';
import { tangramBoard } from './board.ts';
import { layOut } from './layout.ts';

const SIZE = { width: 80, height: 24 };

/** Three pieces lie on my board when a rival, who does nothing else, fires this weapon. */
async function struckBy(weapon) {
  const clock = new FakeClock();
  const terms = withFigures(against(defaultChoices('tangram'), 'computer').terms, [HOUSE]);
  const moves = [new Promise((fire) => clock.after(10_500, () => fire({ type: 'fire', weapon })))];
  const bots = () => ({ move: () => moves.shift() ?? new Promise(() => undefined) });
  const match = newLocalMatch(terms, [{ name: 'Ann' }, { name: 'Computer', level: 'hard' }], 'seed');
  const table = unwrap(openLocalTable(match, { clock, bots, pace: 0 }));
  const board = tangramBoard({ takeNotice: () => null }, table);
  const controller = new MatchController(table, board.presenter, { firstRow: 1 });
  const type = (keys) => [...keys].forEach((key) => controller.key(key));
  const look = () => {
    const canvas = new Canvas(SIZE, themeFor({ LANG: 'C' }, 'dark'), clock.now());
    board.drawWhole(
      canvas,
      { scene: controller.current, row: { buttons: [], focus: -1 }, age: Infinity, intend: () => undefined },
      null,
    );
    const { x, y, width, height } = layOut(SIZE, false).board;
    const rows = canvas.rows.slice(y, y + height).map((row) => row.slice(x, x + width).map(({ glyph }) => glyph));
    return { board: rows.map((row) => row.join('')).join('\n'), lifetime: canvas.lifetime };
  };
  type(keysFor(HOUSE).slice(0, 3).join(''));
  clock.advance(10_500);
  await new Promise(setImmediate);
  return { clock, controller, type, look };
}

test('a blackout is announced, hides my board for five seconds, and does not stop my keys', async () => {
  const { clock, controller, type, look } = await struckBy('blackout');
  expect(look().board).toMatch(/Blackout in 2[^]*::/);
  clock.advance(2_000);
  expect(look().board).toMatch(/^\s*Blackout! 5 s\s*Lights out! Your keys still work.\s*$/);
  type(keysFor(HOUSE)[3]);
  expect(controller.current.status).toContain('4 of 7');
  clock.advance(5_000);
  expect(look().board).toContain('::');
});

test('frames come fifteen a second while the wind moves my pieces, and one a second after it', async () => {
  const { clock, look } = await struckBy('wind');
  const pieces = () => look().board.replace(/.*\n/, '').replace(/\D/g, ' ');
  clock.advance(2_000);
  const before = pieces();
  expect(look()).toEqual({ board: expect.stringMatching(/Wind! \d+ s[^]*~/), lifetime: 66 });
  clock.advance(5_000);
  expect(pieces()).not.toBe(before);
  clock.advance(10_500);
  expect(look()).toEqual({ board: expect.not.stringContaining('Wind'), lifetime: 1_000 });
});
