import { MENU_QUESTION } from '@crosscade/client';
import { FakeClock } from '@crosscade/core/testing';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../testing/command.ts';
import { Seat } from '../testing/seat.ts';

const COLOUR = /[34]8;5;\d+/;

test('two presses start a game, even when they arrive together', async () => {
  const ann = new Seat('');
  await ann.sees(MENU_QUESTION);
  await ann.slip('enter');
  await ann.sees('Place your fleet.');
});

test("last time's choices are offered again, and a match that was put away goes on", async () => {
  const env = { CROSSCADE_HOME: temporaryFolder() };
  const before = new Seat('', { env });
  for (const label of ['Tic-tac-toe', 'A friend here', 'Best of 3', 'Them', 'Start']) await before.click(label);
  await before.sees("Player 2's move");
  before.type('5\r');
  await before.sees('put X on 5');
  await before.stop();

  const after = new Seat('', { env });
  await after.click('Tic-tac-toe');
  await after.sees(/\[A friend here\][^]*\[Best of 3\][^]*\[Them\]/);
  after.press('escape');
  await after.click('Continue');
  await after.sees(/Player 2 put X on 5[^]*Ann's move/);
});

test('a field that is left and opened again takes each letter once', async () => {
  const ann = new Seat('');
  await ann.click('Settings');
  await ann.click('Change name');
  ann.type('x\x1b');
  await ann.click('Change name');
  ann.type('abc\r');
  await ann.sees(/You are abc +│/);
});

test('a name is shown as text, whatever is in it, and the columns after it stay in line', async () => {
  const ann = new Seat(['--name', '{red-bg}小明']);
  await ann.sees('You are {red-bg}小明');
  await ann.click('Settings');
  await ann.click('Change name');
  await ann.sees('› {red-bg}小明');
  const { y } = await ann.find('›');
  expect(ann.emulator.buffer.active.getLine(y).getCell(71).getChars()).toBe('┃');
  ann.type(' \r');
  await ann.sees('A name needs at least one character.');
});

test.each(['tmux-256color', 'xterm-ghostty', 'unheard-of'])('TERM=%s has colours and no complaints', async (TERM) => {
  const ann = new Seat('', { env: { TERM } });
  await ann.sees(MENU_QUESTION);
  expect(ann.output).toMatch(COLOUR);
  expect(ann.errors).toBe('');
});

test('NO_COLOR sends no colour, and without UTF-8 all is ASCII', async () => {
  const ann = new Seat('--name Zoë', { env: { NO_COLOR: '1', LANG: 'C' } });
  await ann.sees('You are Zoe');
  ann.type('\r\r\r');
  await ann.sees("Computer's waters");
  await ann.stop();
  expect(ann.output).not.toMatch(COLOUR);
  expect(ann.output).toMatch(/^\p{ASCII}*$/u);
});

test.each([
  ['Ctrl+C', (seat) => seat.press('interrupt')],
  ['Quit', (seat) => seat.click('Quit')],
  ['a signal', (seat) => seat.stop()],
])('after %s the terminal is as it was found, with a farewell', async (_way, leave) => {
  const ann = new Seat('');
  await ann.sees(MENU_QUESTION);
  expect([ann.emulator.modes.mouseTrackingMode, ann.stdin.isRaw]).toEqual(['drag', true]);
  await leave(ann);
  expect(await ann.exitCode).toBe(0);
  await ann.sees('Thanks for playing Crosscade!');
  expect(ann.emulator.buffer.active.type).toBe('normal');
  expect([ann.emulator.modes.mouseTrackingMode, ann.stdin.isRaw]).toEqual(['none', false]);
  expect(ann.output.lastIndexOf('?25h')).toBeGreaterThan(ann.output.lastIndexOf('?25l'));
});

test('an idle screen runs no timer, once the coin has landed', async () => {
  const clock = new FakeClock();
  const ann = new Seat('play tictactoe --two-players', { clock });
  await ann.sees('Coin toss');
  clock.advance(1_000);
  await ann.sees(/(Ann|Player 2) starts!/);
  clock.advance(1_000);
  await ann.seesNo('Coin toss');
  expect(clock.pending).toBe(0);
});
