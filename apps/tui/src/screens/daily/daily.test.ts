import { catalog } from '@crosscade/client';
import { expect, test } from 'vitest';
import { systemClock } from '../../platform/clock.ts';
import { RunningCommand, temporaryFolder } from '../../testing/command.ts';
import { Seat } from '../../testing/seat.ts';
import './index.ts';

const ahead = new Date(2026, 11, 28, 9).getTime() - Date.now();
const clock = { ...systemClock, now: () => Date.now() + ahead };

const wordOn = async (day) =>
  (await catalog.hangman.daily.load()).puzzleOf(day, { name: 'Ann' }).match.events[0].setup.dealt.text;

async function script(args, input, env) {
  const command = new RunningCommand(args, { env, clock });
  command.stdin.end(input);
  return { code: await command.exitCode, output: command.output, errors: command.errors };
}

test('the result of a daily puzzle is on the menu and copies without the word', async () => {
  const [seat, word] = [new Seat('', { clock }), await wordOn('2026-12-28')];
  await seat.click('Daily puzzles');
  await seat.sees('Today, 28 December 2026');
  await seat.click('○ Word');
  await seat.sees('Daily word · 28 Dec');
  seat.type(`\r${word}\r`);
  await seat.click('See your results');
  await seat.sees('Streak: 1 day');
  seat.type('c');
  await seat.sees('clipboard');
  expect(seat.output).toContain(`]52;c;${btoa('Crosscade daily, 2026-12-28\nWord: No misses\nStreak: 1 day')}`);
  await seat.click('OK');
  await seat.seesNo('clipboard');
  await seat.click('Esc back');
  await seat.sees('○ Fleet  ○ Figure  ✓ Word  Streak: 1 day');
});

test('a script plays the day that it names, and only its first try counts', async () => {
  const env = { CROSSCADE_HOME: temporaryFolder() };
  const [args, word] = ['daily hangman --date 2026-12-24 --plain', await wordOn('2026-12-24')];
  expect((await script(args, `wrongword\n${word}\n`, env)).output).toMatch(/Daily word: 1 miss\.\nResult: won\n$/);
  expect((await script(args, `${word}\n`, env)).output).toMatch(/In practice: No misses\.\nResult: won\n$/);
  expect((await script('daily --date 2026-12-24 --plain', '', env)).output).toContain('Word (hangman): 1 miss.');
});

test.each([
  ['daily tictactoe', 2, 'There is no daily puzzle "tictactoe"'],
  ['daily --date 2026-02-30', 2, 'is not a date'],
  ['daily tangram --plain', 1, 'needs a screen'],
])('"%s" is refused', async (args, code, reason) =>
  expect(await script(args, '')).toMatchObject({ code, errors: expect.stringContaining(reason) }),
);
