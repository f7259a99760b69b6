import { termsSchema, until } from '@crosscade/client';
import { DONE } from '@crosscade/core/kernel';
import { FakeClock } from '@crosscade/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { enter, openLounge, RawClient, seatTogether } from '../testing/harness.ts';

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.string({ unit: 'binary' }),
  fc.constantFrom('__proto__', 'constructor', '\u0000', '\ud800', "'; --", -1, 2 ** 53, 1e308, '', [], {}),
);

/** A sound message, in which now and then a part has been swapped for junk. */
function mangled(value) {
  const parts = (entries) => Object.fromEntries(entries.map(([key, part]) => [key, mangled(part)]));
  const isRecord = typeof value === 'object' && value !== null && !Array.isArray(value);
  const sound = isRecord ? fc.record(parts(Object.entries(value))) : fc.constant(value);
  return fc.oneof({ arbitrary: sound, weight: 9 }, { arbitrary: junk, weight: 1 });
}

test('generated malformed messages end at most their own connection, while a match goes on', async () => {
  const faults = [];
  const log = { write: (line) => JSON.parse(line).level >= 40 && faults.push(line) };
  const lounge = await openLounge({ limits: { wrongTriesPerAddress: 10_000 } }, { log });
  const terms = termsSchema.parse({ game: 'tictactoe', options: {}, first: 0 });
  const [hers, his] = await seatTogether(await enter(lounge, 'Ann'), await enter(lounge, 'Bo'), terms);
  const [match, ann] = [hers.id, hers.current.players[0].id];
  const hangman = { game: 'hangman', options: { players: 1, theme: 'any' }, rounds: 2 };
  const orders = [
    { act: 'rename', player: 'nobody', name: 'x' },
    { act: 'chat', chat: 'on' },
    { act: 'words', title: 'list', part: 0, last: true, words: [{ text: 'cat', clue: null }] },
  ];
  const messages = [
    { type: 'hello', protocol: 1, name: 'Eve', client: 'bot', token: 'x', password: 'x' },
    { type: 'search', name: 'a' },
    { type: 'lobby', watch: true },
    { type: 'challenge', ref: 1, to: ann, terms },
    { type: 'invite', terms: { game: 'battleship', options: { fleet: [5, 4], shootAgain: true, touching: false } } },
    { type: 'quick', terms: { game: 'tangram', options: { count: 1 } } },
    { type: 'solo', terms: hangman },
    { type: 'accept', code: 'ABC', games: ['tangram'] },
    { type: 'watch', match },
    { type: 'say', text: 'hello', match },
    { type: 'say', text: 'hello' },
    { type: 'handover', ref: 2 },
    { type: 'move', match, round: 1, n: 1, move: { cell: 1 } },
    { type: 'command', match, round: 1, n: 1, command: 'resign' },
    { type: 'gesture', match, gesture: {} },
    ...orders.map((order) => ({ type: 'host', order })),
  ];
  let count = 0;
  const property = fc.asyncProperty(fc.array(fc.oneof(...messages.map(mangled)), { minLength: 3 }), async (sent) => {
    const eve = await RawClient.connect(lounge);
    const hello = { type: 'hello', protocol: 1, name: `Eve ${++count}`, client: 'bot', key: await lounge.hostKey() };
    await eve.ask(hello, 'welcome');
    for (const message of sent) eve.socket.send(JSON.stringify(message));
    await Promise.race([eve.ask({ type: 'ping' }, 'pong'), eve.closed]);
    eve.socket.terminate();
    expect([faults, hers.current.connected, hers.current.view.moves]).toEqual([[], true, []]);
  });
  await fc.assert(property, { seed: 7, numRuns: 200 });
  expect(await hers.play({ cell: 5 })).toEqual(DONE);
  expect((await until(his, ({ view }) => view.moves.length > 0)).ending).toBeNull();
});

test('whoever asks for one slow deal after another is made to wait, while moves go on', async () => {
  const clock = new FakeClock();
  const slow = { below: () => (clock.skip(1_000), 0) };
  const ann = await enter(await openLounge({ clock, rng: slow, limits: { dealingSeconds: 1 } }), 'Ann');
  const terms = termsSchema.parse({ game: 'hangman', options: { players: 1 } });
  const { value: table } = await ann.solo(terms);
  expect(await table.command('resign')).toEqual(DONE);
  for (const answer of [await table.command('rematch'), await ann.solo(terms)])
    expect(answer.reason).toMatch(/wait a minute/);
  clock.skip(60_000);
  expect(await table.command('rematch')).toEqual(DONE);
});
