import { setTimeout as pause } from 'node:timers/promises';
import { enter, inviteFrom, seatTogether } from '../../apps/lounge/src/testing/harness.ts';
import { solve } from '../../packages/ai/src/games/tangram/solver.ts';
import { DocumentStore, loadToken, parseAddress, termsSchema, until } from '../../packages/client/src/index.ts';
import { memoryStorage } from '../../packages/client/src/testing/memory-storage.ts';
import { unwrap } from '../../packages/core/src/kernel/index.ts';

const TERMS = termsSchema.parse({ game: 'tictactoe', options: {}, first: 0 });

async function play(tables, cells) {
  for (const [turn, cell] of cells.entries()) {
    const table = tables[turn % 2];
    await until(table, ({ actors, seat }) => actors.includes(seat));
    unwrap(await table.play({ cell }));
  }
}

/** Dee solves a figure and beats Eli, and they start again, while the host sets house rules and leaves an invite open. */
export async function playInLounge(lounge) {
  const [place, documents] = [{ localUrl: lounge.url }, new DocumentStore(memoryStorage())];
  const { key } = unwrap(parseAddress(await lounge.hostLink()));
  const host = await enter(place, 'Host', { documents, key });
  const [dee, eli] = [await enter(place, 'Dee', { documents }), await enter(place, 'Eli', { documents })];

  const alone = unwrap(await dee.solo(termsSchema.parse({ game: 'tangram', options: { players: 1 } })));
  // A time under a second counts on no leaderboard.
  await pause(1_100);
  unwrap(await alone.play({ type: 'drop', figure: 0, pieces: solve(alone.current.view.racers[0].figure.outline) }));
  await until(alone, ({ ending }) => ending !== null);
  await alone.command('leave');
  await until(dee, ({ table }) => table === null);

  const finished = await seatTogether(dee, eli, TERMS);
  await play(finished, [1, 4, 2, 5, 3]);
  for (const table of finished) await table.command('leave');
  for (const client of [dee, eli]) await until(client, ({ table }) => table === null);
  await play(await seatTogether(dee, eli, TERMS), [5, 1]);

  unwrap(await dee.say('Good game!'));
  const words = [
    { text: 'otter', clue: 'Swims' },
    { text: 'heron', clue: null },
  ];
  const orders = [
    { act: 'gentle', gentle: true },
    { act: 'chat', chat: 'phrases' },
    { act: 'words', title: 'River', part: 0, last: true, words },
    { act: 'mute', player: eli.current.me.id, muted: true },
    { act: 'password', password: 'sesame' },
  ];
  for (const order of orders) unwrap(await host.order(order));
  const invite = await inviteFrom(host, TERMS);
  const tokens = {};
  for (const name of ['Host', 'Dee', 'Eli']) tokens[name] = await loadToken(documents, lounge.url, name);
  return { invite, tokens };
}
