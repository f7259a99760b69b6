import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BOT_GAME_IDS } from '@crosscade/ai/arena';
import { GAME_IDS } from '@crosscade/client';
import { FakeClock } from '@crosscade/core/testing';
import { expect, test } from 'vitest';
import { describeWith } from '../../../../e2e/needs.ts';
import { terminalGames } from '../games/registry.ts';
import { node, scriptedBot, WITH_PATH } from '../testing/bots.ts';
import { piped, RunningCommand, temporaryFolder } from '../testing/command.ts';
import { Seat } from '../testing/seat.ts';

/** No limit runs out unless the test says so, however busy the machine is. */
function start(bots, flags) {
  const [clock, env] = [new FakeClock(), { ...WITH_PATH, CROSSCADE_HOME: temporaryFolder() }];
  const command = new RunningCommand(['arena', ...bots, ...flags.split(' ')], { clock, env });
  const pairing = async () => (await command.exitCode, JSON.parse(command.output).pairings[0]);
  const show = async (round) => (await piped(`arena --show ${round}`, [], { env })).output;
  return Object.assign(command, { clock, env, pairing, show });
}

async function starterBeatsBeginner(language, game, commandFor) {
  const script = join(temporaryFolder(), 'my-bot');
  writeFileSync(script, (await piped(`new-bot ${language} --game ${game}`)).output);
  const { winsA, winsB, forfeitsA } = await start(
    [commandFor(script), 'beginner'],
    `--game ${game} --rounds ${game === 'battleship' ? 2 : 12} --seed 1 --json`,
  ).pairing();
  expect([forfeitsA, winsA > winsB]).toEqual([0, true]);
}

test('the terminal has starters for just the games that take bots', () => {
  expect(GAME_IDS.filter((game) => terminalGames[game].bots).sort()).toEqual([...BOT_GAME_IDS].sort());
});

test.each(BOT_GAME_IDS)('the JavaScript starter for %s beats Beginner', (game) =>
  starterBeatsBeginner('javascript', game, node),
);

describeWith({ python3: spawnSync('python3', ['--version']).status === 0 }, 'the Python starter', () => {
  test.each(BOT_GAME_IDS)('for %s beats Beginner', (game) =>
    starterBeatsBeginner('python', game, (script) => `python3 "${script}"`),
  );
});

test('a bot gets the view and the verdict, and starts every other round', async () => {
  const bot = scriptedBot();
  await start([bot.command, 'hard'], '--game tictactoe --rounds 2 --seed 1').exitCode;
  const [hello, first] = bot.notes();
  expect(hello).toEqual({ type: 'hello', protocol: 1, game: 'tictactoe', seed: expect.any(Number), options: {} });
  expect(first).toEqual({ type: 'move', round: 1, seat: 0, view: { first: 0, moves: [] } });
  expect(bot.notes().at(-1)).toEqual({
    type: 'end',
    round: 2,
    verdict: 'lost',
    view: { first: 1, moves: expect.any(Array) },
  });
});

test('a draw is half a win', async () => {
  const command = start(['hard', 'expert'], '--game tictactoe --rounds 4');
  await command.exitCode;
  expect(command.output).toMatch(/^Tic-tac-toe, seed \d+\n\n# +Bot +Won +Drawn +Lost.*\n1 +Hard +0 +4 +0 +50\.0%/);
  expect(await command.show('1:2')).toMatch(/Expert starts\.\nExpert put X on[^]+\nIt is a draw\.\n$/);
});

test.each([
  ['breaks the rules', `{ move: { cell: view.moves[0] } }`, /Cell \d is already taken[^]+Its line: +\{"move"/],
  ['breaks the schema', `{ move: { cell: 10 } }`, /That move is not valid \(cell/],
  ['forgets the wrapping', `{ cell: 9 }`, /The move is missing/],
])('a bot that %s forfeits that round alone, with the evidence', async (_what, reply, evidence) => {
  const bot = scriptedBot(`if (type === 'move' && round === 2) return console.error('hm'), say(${reply});`);
  const command = start([bot.command, 'hard'], '--game tictactoe --rounds 3 --json');
  expect(await command.pairing()).toMatchObject({ rounds: 3, forfeitsA: 1 });
  expect(command.errors).toMatch(evidence);
  expect(await command.show('1:2')).toMatch(/scripted forfeits, so Hard wins[^]+Standard error: hm/);
});

test('in hangman both guess the same word unseen, and fewer wrong guesses win', async () => {
  const giveUp = () => scriptedBot(`if (type === 'move') return say({ move: { type: 'miss' } });`);
  const [ours, theirs] = [giveUp(), giveUp()];
  expect(await start([ours.command, theirs.command], '--game hangman --rounds 2 --json').pairing()).toMatchObject({
    draws: 2,
    meanMissesA: 6,
  });
  const answers = (bot, wanted) => bot.notes().flatMap(({ type, view }) => (type === wanted ? [view.answer] : []));
  expect(new Set(answers(ours, 'move'))).toEqual(new Set([null]));
  expect(answers(ours, 'end')).toEqual(answers(theirs, 'end'));
  const { winsA, winsB } = await start(
    [ours.command, 'medium'],
    '--game hangman --rounds 20 --seed 1 --json',
  ).pairing();
  expect([winsA, winsB > 0]).toEqual([0, true]);
});

test('slow replies draw on a bank of 10 s, which each round fills again', async () => {
  const gates = temporaryFolder();
  const bot = scriptedBot(`if (type === 'move')
    while (!require('fs').existsSync(${JSON.stringify(gates)} + '/' + round + '-' + view.moves.length));`);
  const command = start([bot.command, 'hard'], '--game tictactoe --rounds 2 --json');
  async function take(seconds, round, marks) {
    await expect.poll(() => bot.notes().at(-1)).toMatchObject({ round, view: { moves: { length: marks } } });
    command.clock.advance(seconds * 1000);
    writeFileSync(join(gates, `${round}-${marks}`), '');
  }
  await take(11, 1, 0);
  await take(2.5, 1, 2);
  await take(2, 1, 4);
  await take(11, 2, 1);
  await take(3, 2, 3);
  expect(await command.pairing()).toMatchObject({ forfeitsA: 1 });
  expect(command.errors).toMatch(/^scripted forfeits round 2/);
});

test('standard error is shown live, and beside the move that it was written for', async () => {
  const bot = scriptedBot(`if (type === 'move') console.error('I see', view.moves.length, '\\x1b[2J');`);
  const command = start([bot.command, 'hard'], '--game tictactoe --rounds 1 --verbose');
  await command.exitCode;
  expect(command.errors).toMatch(/^\[scripted\] I see 0 \uFFFD\[2J\n\[scripted\] I see 2/);

  const viewer = new Seat('arena --show 1:1', { env: command.env });
  await viewer.sees(/Standard error[^]*Nothing yet/);
  viewer.press('right', 'right');
  await viewer.sees(/scripted, move 1[^]*I see 0[^]*Hard put O/);
  expect(viewer.text).not.toContain('I see 2');
  viewer.press('right');
  await viewer.sees(/scripted, move 3[^]*I see 2/);
});

test('a level speaks whichever game the hello names, and explains a view that cannot be', async () => {
  const lines = [
    { type: 'hello', protocol: 1, game: 'fourinarow', seed: 42, options: {} },
    { type: 'move', round: 1, seat: 0, view: { first: 0, moves: [1, 2, 1, 2, 1, 2] } },
    { type: 'move', round: 1, seat: 0, view: { first: 0, moves: Array(13).fill(1) } },
    { type: 'end', round: 1, verdict: 'won', view: {} },
    { type: 'hello', protocol: 1, game: 'tangram' },
  ].map((message) => JSON.stringify(message));
  const { output, errors } = await piped('bot expert', lines);
  expect(output).toBe('{"name":"Expert"}\n{"move":{"column":1}}\n');
  expect(errors).toMatch(/^A column holds at most 6 discs.\nThis bot plays only battleship, /);
});

test.each([
  ['arena hard hard --game tangram', 'no game for bots'],
  ['arena hard hard --game hangman --rules quick', 'one set of rules'],
  ['arena hard hard --rules slow', 'classic'],
  ['new-bot perl', 'python'],
  ['bot hard --name Bo', 'add --lounge'],
  ['bot hard --lounge localhost:1 --quick --contest c1', 'cannot go together'],
  ['bot hard --lounge localhost:1 --matches 0', 'from 1 to'],
  ['bot hard --lounge localhost:1 --quick --rounds 1000', 'from 1 to 999'],
  ['bot hard --lounge localhost:1 --rounds 3', 'add --challenge'],
])('"crosscade %s" is refused in one line', async (args, remedy) => {
  const { exitCode, errors, output } = await piped(args);
  expect([await exitCode, output]).toEqual([2, '']);
  expect(errors).toMatch(/^[^\n]+\.\n$/);
  expect(errors).toContain(remedy);
});
