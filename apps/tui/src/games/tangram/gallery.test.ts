import { FakeClock, HOUSE, TOWER } from '@crosscade/core/testing';
import { test } from 'vitest';
import { keysFor } from '../../../../../packages/client/src/testing/tangram-keys.ts';
import { Seat } from '../../testing/seat.ts';
import { figureFile, HOUSE_AND_TOWER } from '../../testing/tangram.ts';
import { albumsOf } from './albums.ts';

async function open(seat, page) {
  for (const label of ['Seven pieces, one', page]) await seat.click(label);
}

test('two presses start a puzzle', async () => {
  const ann = new Seat('');
  await ann.sees('Tangram');
  ann.press('down', 'enter', 'enter');
  await ann.sees(/Make ".*". 0 of 7 pieces/);
});

test('keys alone reach the gallery, change category and play a figure', async () => {
  const ann = new Seat('');
  await ann.sees('Tangram');
  ann.press('down', 'enter', 'right', 'enter', 'tab', 'right', 'enter');
  await ann.sees(`Make "${albumsOf(null)[1].figures[1].name}"`);
});

test('Page Up and Page Down move through the gallery by a screenful', async () => {
  const { figures } = albumsOf(null)[0];
  const ann = new Seat('');
  await open(ann, 'Gallery');
  await ann.sees('TANGRAM GALLERY');
  ann.type('\x1b[6~');
  await ann.sees(`Enter plays "${figures[8].name}"`);
  ann.press('pageup');
  await ann.sees(`Enter plays "${figures[0].name}"`);
});

test('a file is a category of its own, and the figures marked in it make a race', async () => {
  const ann = new Seat('', { clock: new FakeClock() });
  await open(ann, 'The computer');
  await ann.click('Gallery');
  ann.type('ononesuch\r');
  await ann.sees('There is no file "nonesuch"');
  ann.type(`\x15${figureFile(`${HOUSE_AND_TOWER}broken: L1 nw`)}\r`);
  await ann.sees(/\[mine.txt\][^]*house.*tower[^]*★[^]*Skipped figure 3/);
  ann.type('\x1b[C \x1b[D ');
  await ann.sees('2 marked: tower, house');
  ann.press('enter');
  await ann.sees(/Fastest 2[^]*Computer[^]*Make "tower"/);
  ann.type([TOWER, HOUSE].flatMap(keysFor).join(''));
  await ann.sees('You win!');
});

test('a file dropped on the terminal, whose path arrives in quotes, is found', async () => {
  const ann = new Seat('');
  await open(ann, 'Gallery');
  ann.type(`o'${figureFile()}' \r`);
  await ann.sees(/\[mine.txt\][^]*house.*tower/);
});

test('a solved figure has its mark and time in the gallery, and its line among the high scores', async () => {
  const clock = new FakeClock(new Date(2031, 4, 6, 12).getTime());
  const ann = new Seat(`play tangram --figures ${figureFile()} --figure tower`, { clock });
  await ann.sees('Make "tower"');
  clock.advance(67_400);
  ann.type(keysFor(TOWER).join(''));
  await ann.sees('Next figure');
  await ann.click('Leave');
  await open(ann, 'Gallery');
  await ann.sees(/1 of 2 solved[^]*✓ 1:07/);
  ann.press('escape');
  await ann.click('High scores');
  await ann.sees(/No time yet: play Fastest Five[^]*tower +1:07.4 +Ann +2031-05-06/);
});

test('the two lists of high scores stand side by side where there is room, and else one above the other', async () => {
  const ann = new Seat('', { terminal: { columns: 160, rows: 48 } });
  await open(ann, 'High scores');
  await ann.sees(/^ {0,2}╭─ Fastest Five ─+╮ +╭─ By figure ─{60,}╮/m);
  ann.resize(80, 24);
  await ann.sees(/╭─ Fastest Five ─+╮ *\n[^]*be the first[^]*╭─ By figure[^]*the record is yours/);
});
