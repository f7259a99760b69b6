import {
  challengeRules,
  DocumentStore,
  leaderboardsOf,
  LoungeClient,
  termsSchema,
  titleOf,
  until,
} from '@crosscade/client';
import { memoryStorage } from '@crosscade/client/testing';
import { unwrap } from '@crosscade/core/kernel';
import { expect, onTestFinished, test } from 'vitest';
import { systemClock } from '../platform/clock.ts';
import { dial } from '../platform/dial.ts';
import { scriptedBot, WITH_PATH } from '../testing/bots.ts';
import { headlessLounge, RunningCommand } from '../testing/command.ts';
import { RETRY } from './bot-match.ts';

/** Its pauses take next to no time, and a second passes whenever it looks at its watch. */
function bot(who, url, name, flags = '') {
  let looks = 0;
  const clock = {
    now: () => (who === 'medium' ? 1_000 * looks++ : systemClock.now()),
    after: (delay, task) => systemClock.after(delay <= RETRY ? Math.min(delay, 20) : delay, task),
  };
  const args = ['bot', who, '--lounge', url, '--name', name, ...flags.split(' ').filter(Boolean)];
  return new RunningCommand(args, { clock, env: WITH_PATH });
}

async function visit(url, name) {
  const documents = new DocumentStore(memoryStorage());
  const login = { url, name, client: 'terminal', dial, clock: systemClock, documents, seed: name };
  const person = unwrap(await LoungeClient.enter(login));
  onTestFinished(() => person.close());
  person.watchLobby(true);
  return person;
}

const TICTACTOE = termsSchema.parse({ game: 'tictactoe', options: {} });

const roundsOf = ({ output }) => output.match(/^(Won|Lost|Drew) round/gm)?.length ?? 0;

test('one bot challenges another that comes later, and both exit after their matches', async () => {
  const url = await headlessLounge();
  const nemo = bot('hard', url, 'Nemo', '--game fourinarow --challenge dory --matches 2');
  await nemo.prints(/is challenging/);
  const dory = bot('beginner', url, 'Dory', '--game fourinarow --matches 2');
  expect([await nemo.exitCode, await dory.exitCode, roundsOf(nemo), roundsOf(dory)]).toEqual([0, 0, 2, 2]);
});

test('a challenge that cannot come off ends with the reason', async () => {
  const url = await headlessLounge();
  await bot('hard', url, 'Dory').prints(/is waiting/);
  const [lost, declined] = [
    bot('medium', url, 'Nemo', '--challenge Nobody'),
    bot('hard', url, 'Marlin', '--challenge Dory --game hangman'),
  ];
  expect([await lost.exitCode, await declined.exitCode]).toEqual([1, 1]);
  expect(lost.errors + declined.errors).toMatch(/Nobody called Nobody.*\nDory did not take the challenge/);
});

test('in a quick match of hangman a bot only guesses, and its words are set for it', async () => {
  const url = await headlessLounge();
  const guesser = scriptedBot(`if (type === 'move') return say({ move: { type: 'miss' } });`);
  const flags = '--game hangman --quick --rounds 2 --matches 1';
  const both = [bot(guesser.command, url, 'Nemo', flags), bot('beginner', url, 'Dory', flags)];
  expect([...(await Promise.all(both.map(({ exitCode }) => exitCode))), roundsOf(both[0])]).toEqual([0, 0, 2]);
  const told = guesser.notes().filter(({ type }) => type !== 'hello');
  expect(told.map(({ type }) => type)).toEqual([...Array(6).fill('move'), 'end']);
});

test('a move that the lounge refuses resigns the round, with the reason', async () => {
  const url = await headlessLounge();
  const stubborn = scriptedBot(`if (type === 'move') return say({ move: { cell: 5 } });`);
  const flags = '--game tictactoe --quick --matches 1';
  const [nemo] = [bot(stubborn.command, url, 'Nemo', flags), bot('hard', url, 'Dory', flags)];
  expect(await nemo.exitCode).toBe(0);
  expect(nemo.errors).toMatch(/resigns round 1[^]+Cell 5 is already taken[^]+"cell":5/);
});

test('one command serves two people at once, and no more matches than it was told', async () => {
  const url = await headlessLounge();
  const nemo = bot('hard', url, 'Nemo', '--game tictactoe --seats 3 --matches 2');
  const tables = [];
  for (const [name, rival] of Object.entries({ Ann: 'Nemo', Bo: 'Nemo 2' })) {
    const person = await visit(url, name);
    const { players } = await until(person, (lobby) => lobby.players.some((player) => player.name === rival));
    unwrap(await person.challenge(players.find((player) => player.name === rival).id, { ...TICTACTOE, first: 1 }));
    tables.push((await until(person, ({ table }) => table)).table);
  }
  for (const table of tables) await until(table, ({ view }) => view.moves.length === 1);
  for (const table of tables) await table.command('resign');
  expect([await nemo.exitCode, nemo.output.match(/Won round/g).length]).toEqual([0, 2]);
});

test('a person is told that a challenger is a bot, and sees it marked at the table and among the leaders', async () => {
  const url = await headlessLounge();
  const ann = await visit(url, 'Ann');
  const nemo = bot('hard', url, 'Nemo', '--game tictactoe --challenge Ann');
  const [offer] = (await until(ann, ({ offers }) => offers.length > 0)).offers;
  expect(challengeRules(offer)).toContain('From a bot');
  const table = unwrap(await ann.accept(offer.code));
  expect(titleOf(table.current, 0)).toBe('Nemo (bot)');
  while (!(await until(table, ({ ending, actors }) => ending || actors.includes(1))).ending)
    await table.play({ cell: [1, 2, 3, 4, 5, 6, 7, 8, 9].find((cell) => !table.current.view.moves.includes(cell)) });
  expect(await nemo.exitCode).toBe(0);
  const { rankings } = leaderboardsOf(unwrap(await ann.boards()), ann.current.me).find(
    ({ game }) => game === 'tictactoe',
  );
  expect(rankings[0].rows.map(({ name }) => name).sort()).toEqual(['Ann', 'Nemo (bot)']);
  expect(unwrap(await ann.profile(offer.from.id))).toMatchObject({
    bot: true,
    games: [{ rating: expect.any(Number) }],
  });
});

test('a bot does not enter what it cannot play, and says why', async () => {
  const url = await headlessLounge();
  const ann = await visit(url, 'Ann');
  const plan = { kind: 'league', title: '', meetings: 1, closingDays: null, terms: TICTACTOE };
  const { contest: id } = unwrap(await ann.contest({ type: 'contest', act: 'create', contest: plan }));
  unwrap(await ann.contest({ type: 'contest', act: 'join', id }));
  for (const [flags, why] of [
    ['--contest none', `choose from ${id}`],
    [`--contest ${id} --game hangman`, 'give --game tictactoe'],
    [`--contest ${id}`, 'is for people'],
  ]) {
    const nemo = bot('hard', url, 'Nemo', flags);
    expect([await nemo.exitCode, nemo.errors]).toEqual([1, expect.stringContaining(why)]);
  }
});
