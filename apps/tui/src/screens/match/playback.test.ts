import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { catalog, GAME_IDS, MENU_QUESTION } from '@crosscade/client';
import { FakeClock } from '@crosscade/core/testing';
import { describe, expect, test } from 'vitest';
import { piped, RunningCommand, temporaryFolder } from '../../testing/command.ts';
import { Seat } from '../../testing/seat.ts';

const X_WINS = [...'14253'];

async function afterAMatch() {
  const env = { CROSSCADE_HOME: temporaryFolder() };
  await piped('play tictactoe --two-players --first me', X_WINS, { env });
  return env;
}

describe('a tutorial', () => {
  test('steps every four seconds, pauses, goes back and on, and ignores other keys', async () => {
    const clock = new FakeClock();
    const ann = new Seat('tutorial hangman', { clock });
    await ann.sees(/step 1 of 8 · playing[^]*A word is hidden/);
    clock.advance(4_000);
    await ann.sees(/step 2 of 8 · playing[^]*You guessed E/);
    ann.type('z\r ');
    await ann.sees('step 2 of 8 · paused');
    expect([clock.pending, ann.text.includes('-Z-')]).toEqual([0, false]);
    ann.press('right', 'right', 'left');
    await ann.sees('step 3 of 8 · paused');
    ann.type('q');
    await ann.sees(MENU_QUESTION);
  });

  test.each(GAME_IDS)('of %s opens from the menu, runs to its end and leaves no history', async (game) => {
    const clock = new FakeClock();
    const ann = new Seat('', { clock });
    await ann.click('Tutorials');
    await ann.sees('Which game');
    ann.press(...GAME_IDS.slice(0, GAME_IDS.indexOf(game)).map(() => 'down'), 'enter');
    await ann.sees(new RegExp(`${catalog[game].title.toUpperCase()} .* step 1 of`));
    clock.advance(60_000);
    await ann.sees('· the end');
    ann.press('escape');
    await ann.click('Stats');
    await ann.sees('Ann has played no round yet.');
  });

  test.each(GAME_IDS)('of %s is told whole to a script', async (game) => {
    const { output, exitCode, results } = await piped(`tutorial ${game}`);
    expect([await exitCode, results]).toEqual([0, []]);
    expect(output.split('\n').length).toBeGreaterThan(10);
  });
});

describe('the viewer', () => {
  test('steps, jumps, plays by itself, and lists the moves', async () => {
    const clock = new FakeClock();
    const ann = new Seat('replay', { env: await afterAMatch(), clock });
    await ann.sees('step 1 of 6 · paused');
    ann.press('right', 'right', 'left');
    await ann.sees(/step 2 of 6[^]*Ann put X on 1/);
    expect(ann.text).not.toContain('on 4');
    ann.type('9');
    await ann.sees(/step 6 of 6 · the end[^]*Ann wins!/);
    const knob = await ann.find('●');
    await ann.click({ ...knob, x: 4 });
    await ann.sees('step 1 of 6');
    ann.type(' ');
    await ann.sees('playing');
    clock.advance(2_000);
    await ann.sees('step 3 of 6');
    ann.type('/');
    await ann.sees(/┃ +Player 2 put O on 4/);
  });

  test('exports to a new file, and never over an old one', async () => {
    const path = join(temporaryFolder(), 'r.json');
    const ann = new Seat('replay', { env: await afterAMatch() });
    await ann.sees('step 1 of 6');
    ann.type(`e${path}\r`);
    await ann.sees('The replay is in');
    expect(JSON.parse(readFileSync(path, 'utf8')).crosscade).toBe('replay');
    ann.type(`\re${path}\r`);
    await ann.sees(/there[^]*already/);
  });

  test('opens right after a match, which is still there for its analysis and a rematch', async () => {
    const ann = new Seat('play tictactoe --two-players --first me');
    await ann.sees("Ann's move");
    ann.type(`${X_WINS.join('\r')}\r`);
    await ann.sees('Ann wins!');
    ann.type('v');
    await ann.sees('Replay · step 1 of 6');
    ann.type('qa');
    await ann.sees(/▶2\. O on 4 !! the losing move[^]*5 would have held the draw/);
    expect(ann.text.match(/would have held the draw/g)).toHaveLength(1);
    ann.type('ar');
    await ann.sees(/0 : 0[^]*'s move, as X/);
  });

  test('keeps the time of a tangram still', async () => {
    const clock = new FakeClock();
    const ann = new Seat('play tangram --figure cat', { clock });
    await ann.sees('Make "cat"');
    clock.advance(7_000);
    ann.type('7wj');
    await ann.sees('1 of 7 pieces');
    clock.advance(2_000);
    ann.press('escape', 'up', 'up', 'enter');
    // This button comes once the scores are read, and moves the others aside.
    await ann.sees('Next figure');
    await ann.click('[ Replay ]');
    await ann.sees(/0:00 .*step 1 of 3/);
    ann.press('right');
    await ann.sees(/0:07 .*step 2 of 3/);
    expect(clock.pending).toBe(0);
  });

  test('shows a race with nobody as "You"', async () => {
    const clock = new FakeClock();
    const ann = new Seat('play tangram --fastest 2 --level expert --seed 1', { clock });
    await ann.sees('0 of 7 pieces');
    await expect.poll(() => (clock.advance(5_000), ann.text), { timeout: 50_000 }).toContain('Computer wins.');
    ann.type('v');
    await ann.sees("The large board is Ann's.");
    ann.type('8');
    await ann.sees(/Computer.* #2/);
    expect(ann.text).not.toContain('You');
    ann.type('\x1b[F');
    await ann.sees(/the end[^]*Splits +Ann +Comput/);
  });

  test('in plain mode, a person steps through it by lines', async () => {
    const ann = new RunningCommand('replay --plain', { env: await afterAMatch(), terminal: { columns: 80, rows: 24 } });
    ann.stdin.end('\n4\nback\nboard\nquit\n');
    await ann.exitCode;
    expect(ann.output).toContain(
      'Step 2 of 6.\nAnn put X on 1.\nStep 4 of 6.\nAnn put X on 2.\nStep 3 of 6.\nPlayer 2 put O on 4.\nX 2 3\nO 5 6\n',
    );
  });
});

test('Expert can be asked to take a move back, and plain mode has the analysis', async () => {
  const { output } = await piped('play tictactoe --level expert --first me', ['5', '/undo', '/moves']);
  expect(output).toMatch(/You put X on 5[^]*taken back/);
  const series = await piped('play tictactoe --two-players --first me --rounds 2', [...X_WINS, '/analysis']);
  expect(series.output).toContain('Player 2 lost the round at move 2, in cell 4');
});
