import { expect } from 'vitest';
import { backUpLounge } from '../../apps/lounge/src/index.ts';
import { beats, id, takeTurns, TICTACTOE } from '../../apps/lounge/src/testing/classroom.ts';
import { enter, openLounge } from '../../apps/lounge/src/testing/harness.ts';
import { DocumentStore, loadToken, offerWords, until } from '../../packages/client/src/index.ts';
import { memoryStorage } from '../../packages/client/src/testing/memory-storage.ts';
import { unwrap } from '../../packages/core/src/kernel/index.ts';
import { FakeClock } from '../../packages/core/src/testing/index.ts';

/** A lounge for groups: a class round that is over, a rated win, a slow league half played, and a visitor over ssh. */
export async function playInClub(data) {
  const clock = new FakeClock();
  const [lounge, documents] = [await openLounge({ clock }), new DocumentStore(memoryStorage())];
  const host = await enter(lounge, 'Host', { documents, key: await lounge.hostKey() });
  const [dee, eli] = [await enter(lounge, 'Dee', { documents }), await enter(lounge, 'Eli', { documents })];
  const create = async (contest) => unwrap(await host.contest({ type: 'contest', act: 'create', contest })).contest;
  const ask = async (client, act, contest) => unwrap(await client.contest({ type: 'contest', act, id: contest }));

  await offerWords(host, { title: 'Week 3', words: [{ text: 'otter', clue: null }] });
  const lesson = await create({ kind: 'class', terms: { game: 'hangman', options: { players: 1, theme: 'house' } } });
  await ask(host, 'start', lesson);
  clock.advance(3_000);
  for (const [pupil, guesses] of [
    [dee, ['otter']],
    [eli, [...'bdfghj']],
  ]) {
    const { table } = await until(pupil, (lobby) => lobby.table !== null);
    for (const text of guesses) unwrap(await table.play({ type: 'guess', text }));
    await table.command('leave');
  }
  await expect.poll(() => (clock.advance(500), host.current.contests[0]?.phase ?? 'over')).toBe('over');
  await beats(dee, eli);

  const league = await create({ kind: 'league', terms: { ...TICTACTOE, days: 3 } });
  for (const player of [host, dee, eli]) await ask(player, 'join', league);
  await ask(host, 'start', league);
  await expect.poll(() => (clock.advance(500), [dee, eli].map(({ current }) => current.slow.length))).toEqual([2, 2]);
  const { match } = dee.current.slow.find((hers) => eli.current.slow.some((his) => his.match === hers.match));
  const tables = [unwrap(await dee.sit(match)), unwrap(await eli.sit(match))];
  const [starter, other] = tables[0].current.actors.includes(tables[0].current.seat) ? tables : tables.toReversed();
  await takeTurns([starter, other], [1, 4, 2, 5]);

  unwrap(await lounge.desk.hostKey('the host key'));
  unwrap(await lounge.desk.put('a visitor', 'settings', '{"format":1,"data":{"name":"Flo"}}', 'replace'));
  const tokens = {};
  for (const name of ['Host', 'Dee', 'Eli']) tokens[name] = await loadToken(documents, lounge.localUrl, name);
  const known = { tokens, lesson, league, match, dee: id(dee), toMove: starter === tables[0] ? 'Dee' : 'Eli' };
  for (const one of [host, dee, eli, lounge]) await one.close();
  unwrap(await backUpLounge(lounge.data, data));
  return known;
}
