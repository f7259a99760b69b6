import { floatingOf, gallery } from '@crosscade/core/games/tangram';
import { FakeClock, HOUSE, SOLUTIONS, TOWER } from '@crosscade/core/testing';
import { expect, test } from 'vitest';
import { keysFor } from '../../../../../packages/client/src/testing/tangram-keys.ts';
import { headlessLounge, piped, piping } from '../../testing/command.ts';
import { Seat } from '../../testing/seat.ts';
import { figureFile } from '../../testing/tangram.ts';
import { cellOf } from './camera.ts';
import { layOut } from './layout.ts';
import { tableCamera } from './table.ts';
import { slotOf } from './tray.ts';

const SMALLEST = layOut({ width: 80, height: 24 }, false);

async function atTheHouse(flags = '', given = {}) {
  const clock = new FakeClock();
  const seat = new Seat(`play tangram --figures ${figureFile()} --figure house --seed 1 ${flags}`, { clock, ...given });
  await seat.sees('Make "house"');
  return { seat, clock };
}

const within = (seat, { x, y, width, height }) =>
  seat.lines
    .slice(y, y + height)
    .map((line) => line.slice(x, x + width))
    .join('\n');

const boardOf = (seat) => within(seat, SMALLEST.board);

function inSlot(piece) {
  const { x, y } = slotOf(SMALLEST.tray, piece);
  return { x: x + 3, y: y + 2 };
}

const placeOf = (placement) =>
  cellOf(tableCamera(SMALLEST.board, { silhouette: HOUSE.outline }), floatingOf(placement));

test('keys solve a figure; the first time is a record, and a slower one is not', async () => {
  const { seat, clock } = await atTheHouse();
  clock.advance(42_300);
  await seat.sees('TANGRAM   0:42');
  seat.type(keysFor(HOUSE).join(''));
  await seat.sees(/New record![^]*You solved "house" in 0:42.3/);
  expect(clock.pending).toBe(0);
  seat.type('r');
  await seat.sees('Best 0:42.3, Ann');
  clock.advance(50_000);
  seat.type(keysFor(HOUSE).join(''));
  await seat.sees(/Best 0:42.3, Ann[^]*You solved "house" in 0:50.0/);
  await seat.click('Leave');
  await seat.sees('Now what would you like to do?');
});

test('the mouse alone solves a figure at 80x24', async () => {
  const { seat } = await atTheHouse();
  for (const placement of SOLUTIONS.house) {
    const [slot, place] = [inSlot(placement.piece), placeOf(placement)];
    if (placement.flip) {
      await seat.click(slot);
      seat.point('wheel-up', slot);
      await seat.click('W flip');
    }
    seat.point('press', slot);
    seat.point('drag', place);
    for (let turn = 0; turn < placement.turn; turn++) seat.point('wheel-down', place);
    seat.point('release', place);
  }
  await seat.sees('You solved "house"');
});

test.each(['in the tray', 'in hand'])('a right click flips the piece %s', async (where) => {
  const { seat } = await atTheHouse();
  const { piece } = SOLUTIONS.house.find(({ flip }) => flip);
  for (const placement of SOLUTIONS.house) {
    const [slot, place] = [inSlot(placement.piece), placeOf(placement)];
    if (placement.piece === piece && where === 'in the tray') seat.point('right-press', slot);
    seat.point('press', slot);
    seat.point('drag', place);
    if (placement.piece === piece && where === 'in hand') seat.point('right-press', place);
    for (let turn = 0; turn < placement.turn; turn++) seat.point('wheel-down', place);
    seat.point('release', place);
  }
  await seat.sees('You solved "house"');
});

test('a piece is dragged off the board and back to the tray', async () => {
  const { seat } = await atTheHouse();
  const first = SOLUTIONS.house.find(({ piece }) => piece === 0);
  seat.drag(inSlot(0), placeOf(first));
  await seat.sees('1 of 7 pieces');
  seat.drag(placeOf(first), inSlot(4));
  await seat.sees('0 of 7 pieces');
  expect(boardOf(seat)).not.toContain('1');
});

test('a hint places a piece, a second shows them all, and the time sets no record', async () => {
  const { seat } = await atTheHouse();
  seat.type('h');
  await seat.sees(/Hinted: no record[^]*the large triangle \(1\) goes there/);
  seat.type('h');
  await seat.sees('show one solution');
  expect(boardOf(seat).match(/\d/g).sort().join('')).toBe('1234567');
});

test('a pause hides the figure, stops the watch and runs no timer', async () => {
  const { seat, clock } = await atTheHouse();
  clock.advance(3_000);
  seat.type('p');
  await seat.sees('Paused.');
  expect(boardOf(seat).trim()).toBe('Press P to go on.');
  expect(clock.pending).toBe(0);
  clock.advance(60_000);
  seat.type('p');
  await seat.sees(/TANGRAM +0:03[^]*Make "house"/);
});

test('Fastest N goes on from figure to figure, and ends with the splits', async () => {
  const { seat, clock } = await atTheHouse('--fastest 2');
  for (const figure of [HOUSE, TOWER]) {
    clock.advance(20_000);
    seat.type(keysFor(figure).join(''));
    await seat.sees(`You solved "${figure.name}" in 0:20.0`);
  }
  await seat.sees(/1 house +0:20.0[^]*2 tower +0:20.0[^]*all 2 in 0:40.0/);
});

test('a weapon waits for the truce, warns, and then darkens the rival’s board', async () => {
  const { seat, clock } = await atTheHouse('--level beginner');
  seat.type('0');
  await seat.sees(/0 Blackout wait +wait[^]*first 10 seconds/);
  clock.advance(10_000);
  await seat.sees('0 Blackout ready');
  await seat.click('0 Blackout');
  await seat.sees(/Blackout in 2[^]*8 Wind +wait[^]*0 Blackout used/);
  clock.advance(2_000);
  await seat.sees(/Blackout! 5 s[^]*In the dark/);
  clock.advance(5_000);
  await seat.seesNo('In the dark');
});

test('with NO_COLOR each piece has its number, and in ASCII is made of it', async () => {
  for (const [env, fill] of [
    [{ NO_COLOR: '1' }, /█/],
    [{ NO_COLOR: '1', LANG: 'C' }, /1111[^]*2222/],
  ]) {
    const { seat } = await atTheHouse('', { env });
    seat.type(keysFor(HOUSE).slice(0, 6).join('') + keysFor(HOUSE)[6][0]);
    await seat.sees('6 of 7 pieces');
    expect(new Set(boardOf(seat).match(/\d/g)).size).toBe(7);
    expect(boardOf(seat)).toMatch(fill);
  }
});

test('a race on my own figure goes through a lounge to a rival without the file', async () => {
  const ann = new Seat(`play tangram --figures ${figureFile()} --figure tower --lounge ${await headlessLounge()}`);
  const bo = new Seat(`join ${await ann.sees(/Invite: (\S+)/)} --name Bo`);
  await Promise.all([ann.sees('Make "tower"'), bo.sees('Make "tower"')]);
  const [first, ...rest] = keysFor(TOWER);
  ann.type(first);
  await bo.sees(/Ann +1\/7/);
  ann.type(rest.join(''));
  await Promise.all([ann.sees('You win!'), bo.sees('Ann wins.')]);
});

test('a match that is put away goes on from the menu', async () => {
  const { seat } = await atTheHouse();
  seat.type(keysFor(HOUSE)[0]);
  await seat.sees('1 of 7 pieces');
  seat.press('escape');
  for (const label of ['Save for later', 'Tangram: Ann']) await seat.click(label);
  await seat.sees('1 of 7 pieces');
});

test('plain mode says that tangram needs a screen, and keeps no rival waiting', async () => {
  const alone = await piped(['play', 'tangram', '--figure', gallery()[0].name]);
  expect([await alone.exitCode, alone.errors]).toEqual([1, expect.stringMatching(/^Tangram needs a screen.*\n$/)]);

  const url = await headlessLounge();
  const ann = new Seat(`play tangram --lounge ${url}`);
  const invited = await piped(`join ${await ann.sees(/Invite: (\S+)/)} --name Bo`);
  expect(invited.errors).toContain('needs a screen');
  await ann.click('Withdraw');

  const challenged = piping(`join ${url} --name Cy`, ['accept']);
  for (const label of ['Cy   ', 'Tangram', 'Off']) await ann.click(label);
  ann.press('enter');
  await Promise.all([ann.sees('Cy declined your challenge.'), challenged.prints(/needs a screen/)]);
});
