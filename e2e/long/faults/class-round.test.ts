import { expect, test } from 'vitest';
import { dial, enter } from '../../../apps/lounge/src/testing/harness.ts';
import { POSTGRES, sharedPostgres } from '../../../apps/lounge/src/testing/postgres.ts';
import { loadResults, until } from '../../../packages/client/src/index.ts';
import { pick, seededRng, unwrap } from '../../../packages/core/src/kernel/index.ts';
import { describeWith } from '../../needs.ts';
import { loungeProcess } from '../../processes.ts';

const PUPILS = 8;
const TERMS = { game: 'hangman', options: { players: 1, theme: 'any' }, rounds: 10 };

/** Guesses down the alphabet, and gives how each word ended as the pupil saw it. `guessed` may hold the pupil up. */
async function playThrough(client, guessed) {
  const { table } = await until(client, (lobby) => lobby.table !== null);
  const verdicts = [];
  while (verdicts.length < TERMS.rounds) {
    if (verdicts.length > 0) unwrap(await table.command('ready'));
    for (const text of 'etaoinsrhldcumfpgwybvkxjqz') {
      if (table.current.ending) break;
      unwrap(await table.play({ type: 'guess', text }));
      await guessed();
    }
    verdicts.push(table.current.ending.verdicts[0]);
  }
  return verdicts;
}

/** `crash` is called after the 100th, 250th and 400th guess, with the other pupils' moves on their way. */
async function lessonWithCrashes(nodes, crash) {
  const rng = seededRng('class');
  const device = { dial: (_url, events) => dial(pick(rng, nodes).url, events) };
  const come = (name, more) => enter({ localUrl: nodes[0].url }, name, { ...device, ...more });
  const teacher = await come('Teacher', { key: (await nodes.at(-1).hostLink()).split('/').at(-1) });
  const pupils = await Promise.all(Array.from({ length: PUPILS }, (_, index) => come(`Pupil ${index}`)));
  teacher.watchLobby(true);
  await until(teacher, ({ players }) => players.filter(({ host }) => !host).length === PUPILS);
  const plan = { kind: 'class', terms: TERMS };
  const { contest: id } = unwrap(await teacher.contest({ type: 'contest', act: 'create', contest: plan }));
  teacher.watchBoard(id);
  unwrap(await teacher.contest({ type: 'contest', act: 'start', id }));

  let [guesses, crashes] = [0, Promise.resolve(0)];
  const guessed = () =>
    [100, 250, 400].includes(++guesses)
      ? (crashes = crashes.then(async (done) => (await crash(done), done + 1)))
      : null;
  const seen = await Promise.all(pupils.map((pupil) => playThrough(pupil, guessed)));
  expect(await crashes).toBe(3);

  await until(teacher, ({ contests, board }) => contests[0].phase === 'over' && board?.finished === PUPILS);
  const { rounds } = unwrap(await loadResults(teacher, id));
  const rowsOf = (pupil) => rounds.filter((row) => row.id === pupil.current.me.id);
  expect(pupils.map((pupil) => rowsOf(pupil).map(({ verdict }) => verdict))).toEqual(seen);
  expect(teacher.current.board).toMatchObject({ entrants: PUPILS, played: PUPILS * TERMS.rounds });
  expect(new Set(rounds.map(({ item }) => item)).size).toBe(TERMS.rounds);
}

test('a class round goes on through kills of the lounge, with no result lost or doubled', async () => {
  const lounge = await loungeProcess();
  await lessonWithCrashes([lounge], () => lounge.kill().then(lounge.restart));
});

describeWith({ postgresql: POSTGRES }, 'across two nodes', () => {
  const server = sharedPostgres();

  test('a class round goes on through kills of either, and ends on the one that is left', async () => {
    const place = { database: await server.newDatabase() };
    const nodes = [await loungeProcess(place), await loungeProcess(place)];
    await lessonWithCrashes(nodes, async (done) => {
      await nodes[done % 2].kill();
      if (done < 2) await nodes[done % 2].restart();
    });
  });
});
