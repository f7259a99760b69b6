import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { piped, temporaryFolder } from '../testing/command.ts';
import { Seat } from '../testing/seat.ts';

const X_WINS = [...'14253'];

/** A device on which Ann has beaten Player 2, and has quit against the computer. */
async function device() {
  const env = { CROSSCADE_HOME: temporaryFolder() };
  const run = (args, lines = []) => piped(args, lines, { env });
  await run('play tictactoe --level hard');
  const folder = join(env.CROSSCADE_HOME, 'player', 'history');
  const journal = join(folder, readdirSync(folder)[0]);
  await run(['play', 'tictactoe', '--two-players', '--friend', 'Player 2', '--first', 'me'], X_WINS);
  const tally = async (args = '') => JSON.parse((await run(`stats --json ${args}`)).output).games.tictactoe;
  return { env, run, journal, tally };
}

describe('crosscade stats', () => {
  test('counts rounds for each player, as text, JSON and CSV', async () => {
    const { run, tally } = await device();
    expect(await tally()).toEqual({ played: 2, won: 1, lost: 0, drawn: 0, quit: 1 });
    expect((await run(['stats', '--name', 'player 2'])).output).toContain('A friend here: 1 played, 0 won, 1 lost');
    expect((await run('stats --csv')).output).toContain('Ann,tictactoe,computer,hard,1,0,0,0,1\n');
    expect(await (await run('stats --csv --json')).exitCode).toBe(2);
  });

  test('marks a CSV that has accents as UTF-8, for Excel', async () => {
    const env = { CROSSCADE_HOME: temporaryFolder() };
    await piped('play tictactoe --name Zoë', [], { env });
    expect((await piped('stats --csv', [], { env })).output).toMatch(/^\uFEFFname,game,.*\nZoë,tictactoe,/);
  });

  test('has something to say of nobody', async () => {
    expect((await piped('stats')).output).toBe('Ann has played no round yet.\n');
    expect(JSON.parse((await piped('stats --json')).output).games).toEqual({});
  });

  test('a torn last line is reported, and costs neither an earlier round nor the next', async () => {
    const { run, journal, tally } = await device();
    appendFileSync(journal, '\n{"format":1,"data":{"mat');
    expect((await run('play tictactoe')).errors).toMatch(/^One entry of your history could not be read/);
    expect((await tally()).played).toBe(3);
  });

  test('what a newer version stored is told of, on the screen too, and left as it is', async () => {
    const { env, run, journal } = await device();
    appendFileSync(journal, '{"format":99,"data":{}}\n');
    const before = readFileSync(journal, 'utf8');
    expect((await run('stats')).errors).toContain('A newer Crosscade');
    const ann = new Seat('', { env });
    await ann.click('Stats');
    await ann.sees(/2 rounds[^]*A newer Crosscade/);
    expect(readFileSync(journal, 'utf8')).toBe(before);
  });
});

describe('crosscade replay', () => {
  test('shows the last match, or one by its id, and an exported file is the same on another device', async () => {
    const { run } = await device();
    const path = join(temporaryFolder(), 'r.json');
    const last = (await run('replay')).output;
    expect(last).toMatch(/^Replay of Tic-tac-toe: Ann v Player 2[^]*Ann put X on 3.\nAnn wins!\nX X X\n/);
    const { id } = JSON.parse((await run('stats --json')).output).matches[1];
    expect((await run(`replay ${id}`)).output).toContain('Ann gave up.');
    await run(['replay', '--export', path]);
    expect((await piped(['replay', path, '--plain'])).output).toBe(last);

    writeFileSync(path, readFileSync(path, 'utf8').replace('Player 2', 'Mallory'));
    const tampered = await piped(['replay', path]);
    expect([await tampered.exitCode, tampered.errors]).toEqual([1, expect.stringContaining('has been changed')]);
  });

  test.each([
    ['replay', 'play one first'],
    ['replay abc123', 'has the id "abc123"'],
    ['replay gone.json', 'There is no file "gone.json"'],
  ])('"%s" with nothing to show says why', async (args, reason) => {
    const { exitCode, errors } = await piped(args);
    expect([await exitCode, errors]).toEqual([1, expect.stringContaining(reason)]);
  });
});

test("the stats screen turns to another player, and clears only that one's history, after asking", async () => {
  const { env, tally } = await device();
  const ann = new Seat('', { env });
  await ann.click('Stats');
  await ann.sees(/A friend here +█{26} +1 +0 +0 +0/);
  ann.press('right');
  await ann.sees(/\[Player 2\][^]*A friend here +░{26}/);
  ann.type('c');
  await ann.sees('Clear the history of Player 2?');
  ann.type('\rr');
  await ann.sees(/Past matches[^]*Lost +v Ann/);
  ann.press('enter');
  await ann.sees('Replay · step 1 of 6');
  ann.type('q');
  await ann.sees('Past matches');
  ann.press('escape');
  await ann.sees('STATS');
  ann.type('cy');
  await ann.sees('Player 2 has played no round yet.');
  expect((await tally()).played).toBe(2);
});

test('a large terminal has a headline, longer bars, and the chosen match beside the list', async () => {
  const { env } = await device();
  const ann = new Seat('', { env, terminal: { columns: 160, rows: 48 } });
  await ann.click('Stats');
  await ann.sees(/Rounds +Won +Streak +Best streak[^]*A friend here +█{74} +1 +0 +0 +0/);
  ann.type('r');
  await ann.sees(/Round 1 +Won[^]*crosscade replay \w+/);
  ann.press('down');
  await ann.sees(/Round 1 +Quit/);
  ann.resize(80, 24);
  await ann.seesNo('Round 1');
  await ann.sees('Past matches');
});

test('the plain menu has stats and replays, and a script has to say that it means to clear them', async () => {
  const { run } = await device();
  const { output } = await run('', ['clear', 'stats', 'replays', 'replay', 'clear yes', 'stats']);
  expect(output).toMatch(/is kept[^]*2 played[^]*v Player 2: Won[^]*Ann wins![^]*is cleared[^]*no round yet/);
});

test('the footers offer scrolling and watching only where there is something to scroll or watch', async () => {
  const { env } = await device();
  const ann = new Seat('', { env });
  await ann.click('Stats');
  await ann.sees(/^ ←→ player/m);
  ann.type('r');
  await ann.sees('Enter watch');
  ann.press('up');
  await ann.sees(/▶ Open a replay file[^]*Enter open/);
});
