import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FakeClock } from '@crosscade/core/testing';
import { expect, test } from 'vitest';
import { scriptedBot, WITH_PATH } from '../../../testing/bots.ts';
import { piped, RunningCommand, temporaryFolder } from '../../../testing/command.ts';

/** No limit runs out unless the test says so, however busy the machine is. */
function start(bots, flags = '', home = temporaryFolder()) {
  const clock = new FakeClock();
  const env = { ...WITH_PATH, CROSSCADE_HOME: home };
  const command = new RunningCommand(['arena', ...bots, ...flags.split(' ').filter(Boolean)], { clock, env });
  const report = async () => (await command.exitCode, JSON.parse(command.output));
  return Object.assign(command, { clock, report, show: (round) => piped(`arena --show ${round}`, [], { env }) });
}

const firstPairing = async (command) => (await command.report()).pairings[0];

const isAlive = (pid) => /^[^Z]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout.trim());

test('one seed gives one result, and bots are named as they were given', async () => {
  const run = (seed) => start(['easy', '2', 'Hard'], `--rounds 6 --json --seed ${seed}`).report();
  const report = await run(7);
  expect(await run(7)).toEqual(report);
  expect((await run(8)).pairings).not.toEqual(report.pairings);
  expect(report.seed).toBe('7');
  expect(report.pairings.map(({ a, b, winsA, winsB }) => `${a} ${b} ${winsA + winsB}`)).toEqual([
    'easy 2 6',
    'easy Hard 6',
    '2 Hard 6',
  ]);
  expect(report.standings.map(({ name }) => name).sort()).toEqual(['Beginner', 'Hard', 'Hard (2)']);
});

test('the table has intervals, and any round can be replayed', async () => {
  const command = start(['beginner', 'hard'], '--rounds 4 --seed 1 --rules quick');
  expect(await command.exitCode).toBe(0);
  expect(command.output).toMatch(/^1 +Hard +4 +0 +100\.0% \(51\.0–100\.0%\) +\d+\.\d +0$/m);
  expect(command.errors).toBe('');
  const { output } = await command.show('1:3');
  expect(output).toMatch(/round 3: Beginner v Hard[^]+sinks the carrier[^]+Fleet of Hard[^]+Hard wins in \d+ shots/);
  expect((await command.show('1:5')).errors).toContain('from 1:1 to 1:4');
});

test('a bot is greeted anew for each pairing, may write cells as people do, and sees its whole history', async () => {
  const bot = scriptedBot(`if (type === 'shoot' && shots.length < 2) return say({ at: ['1c', 'C 1'][shots.length] });`);
  expect(await firstPairing(start([bot.command, 'hard', 'hard'], '--rounds 1 --json'))).toMatchObject({ forfeitsA: 0 });
  const sent = (wanted) => bot.notes().filter(({ type }) => type === wanted);
  expect(new Set(sent('hello').map(({ seed }) => seed)).size).toBe(2);
  const [first, repeat] = sent('shoot')[2].shots;
  expect([first.at, repeat]).toEqual(['C1', first]);
  expect(sent('end').map(({ round, won, enemyFleet }) => [round, typeof won, enemyFleet.length])).toEqual([
    [1, 'boolean', 5],
    [1, 'boolean', 5],
  ]);
});

test.each([
  ['answers K11', `say({ at: 'K11' })`, /There is no K11[^]+Its line: +\{"at":"K11"\}/],
  ['prints something else', `console.log('\\x1b[2Jhm')`, /not JSON[^]+Its line: +\uFFFD\[2Jhm/],
  ['exits', 'process.exit(3)', /exited with code 3/],
  ['prints an endless line', `process.stdout.write('x'.repeat(1e6))`, /more than 64 KiB/],
  ['prints unasked lines', `process.stdout.write('{"at":"A1"}\\n'.repeat(9))`, /not asked for/],
  ['floods standard error', `console.error('my last words\\n'.repeat(2e6))`, /flooded standard error/],
])('a bot that %s forfeits that round alone, with the evidence', async (_what, fault, evidence) => {
  const bot = scriptedBot(`if (type === 'shoot' && round === 2) return console.error('my last words'), ${fault};`);
  const command = start([bot.command, 'expert'], '--rounds 3 --rules quick --json --seed 1');
  expect(await firstPairing(command)).toMatchObject({ rounds: 3, forfeitsA: 1, forfeitsB: 0 });
  expect(command.errors).toMatch(evidence);
  expect(command.errors).toMatch(/forfeits round 2[^]+my last words[^]+crosscade arena --show 1:2/);
  expect((await command.show('1:2')).output).toMatch(evidence);
  const story = bot.notes().flatMap(({ type, round }) => (type === 'shoot' ? [] : `${type} ${round ?? ''}`.trim()));
  expect(story).toEqual(['hello', 'place 1', 'end 1', 'place 2', 'hello', 'place 3', 'end 3']);
});

test("a bot's standard error is kept with each shot", async () => {
  const bot = scriptedBot(`if (type === 'shoot') console.error('shot', shots.length + 1);`);
  const command = start([bot.command, 'hard'], '--rounds 1 --seed 1');
  await command.exitCode;
  expect((await command.show('1:1')).output).toMatch(/^Standard error\n {2}scripted, move 3: shot 1\n.*: shot 2$/m);
});

test('an illegal fleet is a forfeit, and only the first few are told in full', async () => {
  const bot = scriptedBot(`if (type === 'place') return say({ ships: [] });`);
  const command = start(['hard', bot.command], '--rounds 4 --json');
  expect(await firstPairing(command)).toMatchObject({ winsA: 4, forfeitsB: 4, meanShotsA: null });
  expect(command.errors.match(/The carrier is missing/g)).toHaveLength(3);
});

test('a bot that dies between rounds loses only the next', async () => {
  const bot = scriptedBot(`if (type === 'end' && round === 1) process.exit();`);
  expect(await firstPairing(start([bot.command, 'hard'], '--rounds 3 --json'))).toMatchObject({ forfeitsA: 1 });
});

test('a bot that hangs forfeits one round, and one that needs 3 s to start forfeits none', async () => {
  const gate = join(temporaryFolder(), 'gate');
  const bot = scriptedBot(`
    while (!require('fs').existsSync(${JSON.stringify(gate)}));
    if (type === 'place' && round === 2) for (;;);`);
  const command = start([bot.command, 'hard'], '--rounds 3 --json');
  await expect.poll(() => bot.notes().length).toBe(1);
  command.clock.advance(3_000);
  writeFileSync(gate, '');
  await expect.poll(() => bot.notes().at(-1)).toEqual({ type: 'place', round: 2 });
  command.clock.advance(12_000);
  expect(await firstPairing(command)).toMatchObject({ rounds: 3, forfeitsA: 1 });
  expect(command.errors).toContain('did not answer "place" in 2 s and the rest of the round\'s bank of 10 s');
});

test('a command that cannot start is reported once, before the run', async () => {
  const command = start(['hard', 'no-such-bot', 'no-such-bot']);
  expect([await command.exitCode, command.output]).toEqual([1, '']);
  expect(command.errors).toMatch(/^"no-such-bot" could not start [^\n]+\n$/);
});

test("Ctrl+C keeps the results so far, and leaves none of a bot's processes behind", async () => {
  const bot = scriptedBot(`if (type === 'place' && round === 2) {
    const child = require('child_process').spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)']);
    return note({ pids: [process.pid, child.pid] });
  }`);
  const command = start([bot.command, 'hard'], '--json');
  await expect.poll(() => bot.notes().at(-1)?.pids).toBeDefined();
  const { pids } = bot.notes().at(-1);
  expect(await command.stop()).toBe(0);
  expect(await command.report()).toMatchObject({ stopped: true, pairings: [{ rounds: 1, forfeitsA: 0 }] });
  await expect.poll(() => pids.filter(isAlive)).toEqual([]);
});

test('a long run of levels hears Ctrl+C, and another run beside it keeps its own rounds', async () => {
  const home = temporaryFolder();
  const long = start(['hard', 'medium'], '--rounds 1000000 --json', home);
  await expect.poll(async () => (await long.show('1:2')).output).toContain('Hard v Medium');
  await start(['medium', 'hard'], '--rounds 1', home).exitCode;
  await long.stop();
  expect((await long.report()).stopped).toBe(true);
  expect((await long.show('1:2')).errors).toContain('from 1:1 to 1:1');
});

test("a bot's name stays text in the CSV, and the run goes on without a place for its rounds", async () => {
  const [out, home] = ['out.csv', 'file'].map((name) => join(temporaryFolder(), name));
  writeFileSync(home, '');
  const bot = scriptedBot(`if (type === 'hello') return say({ name: '=A1,"x"\\n\\x1b[2J' });`);
  const command = start([bot.command, 'hard'], `--rounds 1 --out ${out}`, home);
  expect(await command.exitCode).toBe(0);
  expect(readFileSync(out, 'utf8')).toContain(`,"'=A1,""x""\uFFFD\uFFFD[2J",`);
  expect(command.output).not.toContain('\x1b');
  expect(command.errors).toContain('could not be stored');
});

test.each([
  ['arena hard', 2, 'two bots or more'],
  ['arena hard hard --rounds 1000001', 2, 'from 1 to 1,000,000'],
  ['arena hard hard --show 1:1', 2, 'no bots'],
  ['arena --show 7', 2, 'such as 1:50'],
  ['arena --show 1:1', 1, 'No run is stored'],
  ['arena hard hard --out no/such/folder.csv', 1, 'folder does not exist'],
])('"crosscade %s" is refused in one line', async (args, code, remedy) => {
  const { exitCode, errors, output } = await piped(args);
  expect([await exitCode, output]).toEqual([code, '']);
  expect(errors).toMatch(/^[^\n]+\.\n$/);
  expect(errors).toContain(remedy);
});
