import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { figureLink, figuresIn, ownFigureOf } from '@crosscade/client/tangram';
import { unwrap } from '@crosscade/core/kernel';
import { HOUSE, SOLUTIONS } from '@crosscade/core/testing';
import { expect, test } from 'vitest';
import { keysFor } from '../../../../../packages/client/src/testing/tangram-keys.ts';
import { temporaryFolder } from '../../testing/command.ts';
import { Seat } from '../../testing/seat.ts';
import { exportItems } from './own-actions.ts';

const HUT = unwrap(ownFigureOf('{red-fg}hut', SOLUTIONS.house));

async function open(page, given) {
  const seat = new Seat('', given);
  for (const label of ['Seven pieces, one', page]) await seat.click(label);
  await seat.sees(`TANGRAM ${page.toUpperCase()}`);
  return seat;
}

test('keys make a figure, which is exported over no other file, and played by its name another day', async () => {
  const env = { CROSSCADE_HOME: temporaryFolder() };
  const path = join(temporaryFolder(), 'out.txt');
  const ann = await open('Editor', { env });
  ann.type('1a2eeeea3ea4a5a6a7a');
  await ann.sees(/Valid: \d stars?, \d+ solutions?\./);
  ann.type('\rMy fox\r');
  await ann.click('Export');
  ann.type(`\x15${path}\r`);
  await ann.click('OK');
  expect(readFileSync(path, 'utf8')).toMatch(/^My fox: L1 nw; /m);
  await ann.click('Enter save');
  await ann.click('Export');
  ann.type(`\x15${path}\r`);
  await ann.sees(/there[^]*already/);
  await new Seat(['play', 'tangram', '--figure', 'my fox'], { env }).sees('Make "My fox"');
});

test('a terminal without files is offered no export', () => {
  expect(exportItems({ can: { files: null } }, null, 'Export', [HUT])).toEqual([]);
});

test('a link pasted into the gallery is kept, played and deleted', async () => {
  const ann = await open('Gallery');
  ann.paste(figureLink('http://example.test/', HUT).slice(0, -3));
  await ann.sees('That link holds no whole figure');
  ann.paste(figureLink('http://example.test/', HUT));
  await ann.sees(/\[Mine\][^]*Enter plays "\{red-fg\}hut"/);
  ann.press('enter');
  await ann.sees('0 of 7 pieces');
  ann.type(keysFor(HOUSE).join(''));
  await ann.sees('Next figure');
  await ann.click('Leave');
  await ann.sees('1 of 1 solved');
  ann.type('m');
  await ann.click('Delete');
  await ann.sees('Are you sure?');
  ann.type('y');
  await ann.sees('None of your own yet');
});

test('Enter goes on to the next figure, and leaving returns to the gallery at it', async () => {
  const [first, second] = figuresIn('animals');
  const ann = new Seat(['play', 'tangram', '--figure', first.name]);
  await ann.sees(`Make "${first.name}"`);
  ann.type(keysFor(first).join(''));
  await ann.sees('Next figure');
  ann.press('enter');
  await ann.sees(`Make "${second.name}"`);
  ann.type(keysFor(second).join(''));
  await ann.sees('Next figure');
  await ann.click('Leave');
  await ann.sees(new RegExp(`2 of \\d+ solved[^]*Enter plays "${second.name}"`));
  ann.press('escape');
  await ann.sees('Now what would you like to do?');
});
