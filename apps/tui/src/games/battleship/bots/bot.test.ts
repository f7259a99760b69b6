import { DocumentStore, LoungeClient, termsSchema, until } from '@crosscade/client';
import { memoryStorage } from '@crosscade/client/testing';
import { unwrap } from '@crosscade/core/kernel';
import { FakeClock } from '@crosscade/core/testing';
import { startLounge } from '@crosscade/lounge';
import { expect, onTestFinished, test } from 'vitest';
import { PATIENCE, PAUSE } from '../../../bots/bot-match.ts';
import { systemClock } from '../../../platform/clock.ts';
import { dial } from '../../../platform/dial.ts';
import { scriptedBot, WITH_PATH } from '../../../testing/bots.ts';
import { piped, RunningCommand, temporaryFolder } from '../../../testing/command.ts';

const HELLO = {
  type: 'hello',
  protocol: 1,
  game: 'battleship',
  seed: 42,
  rules: {
    size: 10,
    shootAgain: false,
    touching: false,
    fleet: ['Nina', 'Pinta'].map((name) => ({ name, length: 2 })),
  },
};

async function replies(bot, messages) {
  const lines = messages.map((message) => JSON.stringify(message));
  const { output, errors, exitCode } = await piped(['bot', bot], lines, { env: WITH_PATH });
  expect([await exitCode, errors]).toEqual([0, '']);
  return output.split(/(?<=\n)/).map((line) => JSON.parse(line));
}

test('a level speaks the protocol under any rules, and ignores what it does not know', async () => {
  const shots = [
    { at: 'J10', result: 'hit' },
    { at: 'I10', result: 'sunk', ship: 'Pinta' },
    { at: 'I10', result: 'hit' },
    { at: 'A1', result: 'hit' },
    { at: 'A2', result: 'miss' },
  ];
  const messages = [{ ...HELLO, extra: 1 }, { type: 'news' }, { type: 'place', round: 1 }, { type: 'shoot', shots }];
  expect(await replies('expert', [...messages, { type: 'end', round: 1, won: true, enemyFleet: [] }])).toMatchObject([
    { name: 'Expert' },
    { ships: [{ name: 'Nina' }, { name: 'Pinta' }] },
    { at: 'B1' },
  ]);
});

test('Expert learns from each "end", and forgets at the next "hello"', async () => {
  const enemyFleet = ['Nina', 'Pinta'].map((name, index) => ({ name, at: ['A1', 'I10'][index], direction: 'across' }));
  const ends = [1, 2, 3, 4].map((round) => ({ type: 'end', round, won: false, enemyFleet }));
  const shoot = { type: 'shoot', shots: [] };
  const [, fresh, taught, , again] = await replies('expert', [HELLO, shoot, ...ends, shoot, HELLO, shoot]);
  expect(['A1', 'B1', 'I10', 'J10']).toContain(taught.at);
  expect(taught).not.toEqual(fresh);
  expect(again).toEqual(fresh);
});

test('a line that makes no sense is explained on standard error, and the next is answered', async () => {
  const { output, errors } = await piped('bot hard', ['hm', '{"type":"shoot"}', JSON.stringify(HELLO)]);
  expect(errors).toMatch(/not JSON.*\n.*"shots"/);
  expect(output).toBe('{"name":"Hard"}\n');
});

test('a command has the protocol passed through', async () => {
  expect(await replies(scriptedBot().command, [HELLO])).toEqual([{ name: 'scripted' }]);
});

async function openLounge(data = temporaryFolder(), port = 0, limits = {}) {
  const lounge = unwrap(await startLounge({ port, data, limits }));
  onTestFinished(() => lounge.close());
  return lounge;
}

/** The bot's pauses take no time, and its patience runs out only when the test says so. */
async function seat(bot, url) {
  const patience = new FakeClock();
  const after = (delay, task) =>
    delay >= PATIENCE.short ? patience.after(delay, task) : systemClock.after(delay <= PAUSE ? 0 : delay, task);
  const clock = { now: () => patience.now(), after };
  const command = new RunningCommand(['bot', bot, '--lounge', url], { clock, env: WITH_PATH });
  await command.prints(/is waiting/);
  return Object.assign(command, { patience });
}

async function visit(url, name = 'Ann') {
  const documents = new DocumentStore(memoryStorage());
  const person = unwrap(
    await LoungeClient.enter({ url, name, client: 'terminal', dial, clock: systemClock, documents, seed: name }),
  );
  onTestFinished(() => person.close());
  person.watchLobby(true);
  return person;
}

const SKIRMISH = { game: 'battleship', options: { fleet: [10], shootAgain: true, touching: true }, first: 1 };

async function challenge(person, terms) {
  const isFreeBot = ({ client, status }) => client === 'bot' && status === 'free';
  const { players } = await until(person, (lobby) => lobby.players.some(isFreeBot));
  unwrap(await person.challenge(players.find(isFreeBot).id, termsSchema.parse(terms)));
}

async function battle(person, terms) {
  await challenge(person, { ...SKIRMISH, ...terms });
  return (await until(person, ({ table }) => table)).table;
}

/** Fires at one cell again and again, until the round is over. */
async function lose(table, round) {
  await until(table, (snapshot) => snapshot.round === round);
  await table.play({ type: 'place', ships: [{ name: 'supercarrier', at: 0, direction: 'across' }] });
  while (!(await until(table, ({ ending, actors }) => ending || actors.includes(0))).ending) {
    await table.play({ type: 'fire', cell: 0 });
  }
  return table.current.ending;
}

test('in a lounge it declines other games, plays a series and a rematch, and then takes the next challenge', async () => {
  const { localUrl } = await openLounge();
  const bot = await seat('expert', localUrl);
  const ann = await visit(localUrl);
  await challenge(ann, { game: 'tictactoe', options: {} });
  await until(ann, ({ notice }) => notice === 'Expert bot declined your challenge.');
  const { id } = ann.current.players.find(({ name }) => name === 'Expert bot');
  for (const beyond of [{ salvo: true }, { size: 8 }]) {
    const options = { fleet: [2], shootAgain: false, touching: true, ...beyond };
    expect((await ann.challenge(id, termsSchema.parse({ game: 'battleship', options }))).code).toBe('not-for-bots');
  }

  const table = await battle(ann, { rounds: 2 });
  expect(await lose(table, 1)).toMatchObject({ by: 'play', verdicts: ['lost', 'won'] });
  await table.command('ready');
  await lose(table, 2);
  await table.command('rematch');
  await until(table, ({ round }) => round === 3);
  await table.command('leave');

  const next = await battle(await visit(localUrl, 'Bo'));
  expect(await bot.stop()).toBe(0);
  await until(next, ({ left }) => left[1]);
});

test('a fault resigns the round and restarts the bot, which leaves a finished match when its opponent idles', async () => {
  const { localUrl } = await openLounge();
  const scripted = scriptedBot(`if (type === 'shoot' && round === 1) return say({ at: 'K11' });`);
  const bot = await seat(scripted.command, localUrl);
  const table = await battle(await visit(localUrl), { rounds: 2 });
  expect((await lose(table, 1)).by).toBe('resign');
  expect(bot.errors).toContain('There is no K11');
  await table.command('ready');
  expect((await lose(table, 2)).by).toBe('play');
  await expect.poll(() => scripted.notes().at(-1)).toMatchObject({ type: 'end', round: 2, won: true });
  bot.patience.advance(PATIENCE.short);
  await until(table, ({ left }) => left[1]);
});

test('it claims the win from an opponent who has gone, and comes back when the lounge does', async () => {
  const data = temporaryFolder();
  const lounge = await openLounge(data, 0, { graceSeconds: 1 });
  const bot = await seat('hard', lounge.localUrl);
  const ann = await visit(lounge.localUrl);
  await battle(ann);
  ann.close();
  await bot.prints(/Won round 1 against Ann\.\nWaiting for the next/);

  await lounge.close();
  await openLounge(data, Number(new URL(lounge.localUrl).port));
  await bot.prints(/Back in the lounge/);
  expect((await lose(await battle(await visit(lounge.localUrl, 'Bo')), 1)).by).toBe('play');
});
