import { describe, expect, test } from 'vitest';
import { temporaryFolder } from '../testing/command.ts';
import { inLobby, inPlainLobby, loungeWith, Typist } from '../testing/lounge.ts';
import { Seat } from '../testing/seat.ts';
import { themeFor } from '../widgets/theme.ts';

async function won(flags = '') {
  const seat = new Seat(`play tictactoe --two-players --first me ${flags}`);
  await seat.sees('Ann');
  seat.type('1\r4\r2\r5\r3');
  await seat.slip('enter');
  await seat.sees('Ann wins');
  return seat;
}

/** Opens the guide and closes it, by when all that was pressed before has been drawn. */
async function settled(seat) {
  seat.type('?');
  await seat.sees(': guide');
  seat.press('escape');
  await seat.seesNo(': guide');
  return seat.text;
}

describe('a second press', () => {
  test('neither lifts the curtain nor plays behind it', async () => {
    const seat = new Seat('play battleship --two-players --first me');
    await seat.sees('Pass to Ann');
    await seat.slip('enter');
    expect(await settled(seat)).toContain('Ann, place your fleet');
    await seat.slip('enter');
    expect(await settled(seat)).toContain('Pass to Player 2');
  });

  test('on Start does not lock in the fleet, and on Rematch presses nothing else', async () => {
    const seat = new Seat('');
    await seat.click('Battleship');
    await seat.sees('New match');
    await seat.slip('enter');
    await seat.sees('Place your fleet');
    expect(await settled(seat)).toContain('Place your fleet');
    const other = await won();
    await other.slip({ click: 'Rematch' });
    expect(await settled(other)).not.toMatch(/wins|not on offer/);
  });
});

test('the buttons after a round take the arrows and Tab, and L leaves', async () => {
  const seat = await won();
  await seat.sees('▶ Rematch');
  seat.press('tab');
  await seat.sees('▶ Analysis');
  seat.press('left', 'left');
  await seat.sees('▶ Leave');
  seat.type('l');
  await seat.sees('Now what would you like to do?');
});

test("Tab leads from the last ship to the dock's buttons, and round to the first ship", async () => {
  const seat = new Seat('play battleship --fleet 3,2');
  await seat.sees('▶ Ready');
  seat.press('tab', 'tab');
  await seat.sees('▶ Turn');
  seat.press('right');
  await seat.sees('▶ Shuffle');
  seat.press('tab', 'tab');
  await seat.sees(/▶ ■■■ +cruiser/);
});

test('a miss is a peg at 120 by 40, and a ship that I sink is told in the colour of good news', async () => {
  const seat = new Seat('play battleship --two-players --fleet 1 --first me', { terminal: { columns: 120, rows: 40 } });
  await seat.sees('Pass to');
  for (const line of ['a1\r', 'a1\r', 'j1', 'e5', 'a1']) seat.type(`\r${line}\r`);
  const { x, y } = await seat.find('sunk');
  expect(seat.emulator.buffer.active.getLine(y).getCell(x).getFgColor()).toBe(themeFor({}, 'dark').good);
  expect(seat.text).toMatch(/^.* 1 .*[ ╭]▄▄[ ╮] *[│┃]/m);
});

test.each(['', 'play battleship --two-players', 'play tictactoe'])('"help" and "quit" work in "%s"', async (args) => {
  const seat = new Seat(args);
  await seat.sees(/Ann/);
  seat.type('help\r');
  await seat.sees(': guide');
  seat.type('quit\r');
  expect(await seat.exitCode).toBe(0);
});

test('the guide pauses a race, and closing it goes on', async () => {
  const env = { CROSSCADE_HOME: temporaryFolder() };
  const seat = new Seat('play tangram --level expert', { env, terminal: { columns: 140, rows: 50 } });
  await seat.sees('0 of 7');
  seat.type('?');
  await seat.sees('Paused');
  seat.press('escape');
  await seat.seesNo('Paused');
});

test('Continue offers every unfinished match, and a friend can give a name', async () => {
  const env = { CROSSCADE_HOME: temporaryFolder() };
  for (const friend of ['Bo', 'Cy']) {
    const seat = new Seat(`play tictactoe --two-players --friend ${friend}`, { env });
    await seat.sees(friend);
    await seat.stop();
  }
  const seat = new Seat('', { env });
  await seat.click('or 1 more');
  await seat.sees(/Ann v Bo[^]*Ann v Cy|Ann v Cy[^]*Ann v Bo/);
  const typist = new Typist('', { env });
  await typist.says('continue list', /2\. Tic-tac-toe/);
});

test('a form has no rows for what is not in this match', async () => {
  const seat = new Seat('');
  await seat.click('Tic-tac-toe');
  await seat.click('A friend here');
  await seat.click('Give a name');
  seat.type('Bo\r');
  await seat.sees(/Friend +\[Bo\]/);
  expect(seat.text).not.toContain('Level');
});

describe('a newcomer is asked their name once', () => {
  test('before the story', async () => {
    const given = { newcomer: true, env: { USER: 'root', CROSSCADE_HOME: temporaryFolder() } };
    const seat = new Seat('play battleship', given);
    await seat.sees('› root');
    seat.type('Ida\r');
    await seat.sees('Admiral Ida');
    await seat.stop();
    await new Seat('play battleship', given).sees('Admiral Ida');
  });

  test('in plain mode, after the invite has said what it is to', async () => {
    const { url } = await loungeWith();
    const link = await new Typist(`play tictactoe --lounge ${url}`).prints(/(http\S+#\/join\/\w+)/);
    const typist = new Typist(`join ${link}`, { newcomer: true, env: { USER: 'root' } });
    await typist.prints(/Ann invites you to Tic-tac-toe\.\n[^]*press Enter for root/);
    await typist.says('Ida', /Ann v Ida/);
  });
});

test('a match that starts in the lounge fetches a player in plain mode from a tutorial', async () => {
  const { url } = await loungeWith();
  const typist = await inPlainLobby(url, 'Ann');
  const link = await typist.says('invite tictactoe', /(http\S+#\/join\/\w+)/);
  await typist.says('tutorial hangman', /Step 1/);
  new Seat(['join', link, '--name', 'Bo']);
  await typist.prints(/Ann v Bo/);
});

test("the lobby's focus stays in its place when the player under it goes", async () => {
  const { url } = await loungeWith();
  const guests = [];
  for (const name of ['Bo', 'Cy', 'Di']) guests.push(await inPlainLobby(url, name));
  const seat = await inLobby(url, 'Ann');
  await seat.sees(/▶ Bo[^]*Di/);
  seat.press('down');
  await seat.sees('▶ Cy');
  await guests[1].stop();
  await seat.sees('▶ Di');
});
