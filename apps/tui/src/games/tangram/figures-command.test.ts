import { truncateSync } from 'node:fs';
import { dirname } from 'node:path';
import { FIGURE_FILE_BYTES } from '@crosscade/client/tangram/figure-file';
import { gallery } from '@crosscade/core/games/tangram';
import { NOTATION } from '@crosscade/core/testing';
import { expect, test } from 'vitest';
import { piped } from '../../testing/command.ts';
import { Seat } from '../../testing/seat.ts';
import { figureFile } from '../../testing/tangram.ts';

const ONE_BROKEN = `house: ${NOTATION.house}\r\nbroken: L1 nw\r\ntower: ${NOTATION.tower}\r\n`;

/** Seven pieces that lie apart, with the top left of them all at 10, 20. Its line for a piece gives the centre. */
const SCATTERED = `gTans v1.0 1
1 1 1
p 0 0 10.666667 20.666667 0
p 0 0 13.666667 20.666667 0
p 1 0 16.5 21 0
p 2 0 10.5 24.5 0
p 3 0 13 24.5 0
p 4 0 15 24.5 0
p 4 0 17 24.5 0
`;

test('a report numbers the figures as the file does, and says why one is skipped', async () => {
  const { output, exitCode } = await piped(`figures ${figureFile(ONE_BROKEN)}`);
  expect(await exitCode).toBe(0);
  expect(output).toMatch(/1 +house +\d+ +\*+\n +3 +tower.*\nSkipped figure 2: .+\n2 figures solved, 1 skipped/);
});

test('in JSON, a solution is seven polygons that lie where the file has them', async () => {
  const { figures, skipped } = JSON.parse((await piped(`figures ${figureFile(SCATTERED)} --json`)).output);
  expect(skipped).toEqual([]);
  expect(figures).toMatchObject([{ number: 1, name: 'figure 1', solutions: expect.any(Number) }]);
  const [{ solution }] = figures;
  expect(solution).toHaveLength(7);
  expect(Math.min(...solution.flat().map(([x]) => x))).toBeCloseTo(10, 3);
  expect(Math.min(...solution.flat().map(([, y]) => y))).toBeCloseTo(20, 3);
});

test('without a file, the built-in figures are checked', async () => {
  expect((await piped('figures')).output).toContain(`${gallery().length} figures solved, 0 skipped.`);
});

function oversized() {
  const path = figureFile();
  truncateSync(path, FIGURE_FILE_BYTES + 1);
  return path;
}

test.each([
  ['missing', () => `${figureFile()}.gone`, 'There is no file'],
  ['a folder', () => dirname(figureFile()), 'is a folder'],
  ['empty', () => figureFile(''), 'no figures'],
  ['cut short', () => figureFile(SCATTERED.replace('v1.0 1', 'v1.0 9')), 'cut short'],
  ['foreign', () => figureFile('Dear Ann,\n'), 'no figure file'],
  ['too large', oversized, '10 MiB'],
])('a file that is %s gets one sentence', async (_what, path, cause) => {
  for (const command of ['figures', 'play tangram --figures']) {
    const { exitCode, errors, output } = await piped(`${command} ${path()}`);
    expect([await exitCode, output]).toEqual([1, '']);
    expect(errors).toMatch(/^[^\n]+\.\n$/);
    expect(errors).toContain(cause);
  }
});

test('play reports what it skips and deals the rest, unless nothing is left', async () => {
  const ann = new Seat(`play tangram --figures ${figureFile(ONE_BROKEN)} --fastest 2`);
  await ann.sees(/(house|tower) +target[^]*Skipped figure 2/);
  expect(ann.errors).toMatch(/^Skipped figure 2: .+\n$/);
  expect((await piped(`play tangram --figures ${figureFile('broken: L1 nw')}`)).errors).toContain('No figure in');
});
