import { RULES } from '@crosscade/core/games/battleship';
import { FakeClock } from '@crosscade/core/testing';
import { expect, test } from 'vitest';
import { openLounge, RawClient } from '../testing/harness.ts';

const fleet = (...cells) => ({
  type: 'place',
  ships: ['carrier', 'battleship', 'cruiser', 'destroyer'].map((name, index) => ({
    name,
    at: cells[index],
    direction: 'across',
  })),
});

/** Every byte that Bo is sent, with all that could differ between two lounges held still, except Ann's secrets. */
async function sentToBo({ annsFleet, toss = 0, upTo = 'the last shot' }) {
  let count = 0;
  const next = () => `ID${++count}`;
  const ids = { player: next, token: next, match: next, code: next };
  const lounge = await openLounge({ clock: new FakeClock(), rng: { below: () => toss }, ids });
  const [ann, bo] = [await RawClient.connect(lounge), await RawClient.connect(lounge)];
  await ann.hello('Ann');
  const { token } = await bo.hello('Bo');
  const { offer } = await ann.ask({ type: 'invite', terms: { game: 'battleship', options: RULES.quick } }, 'offer');
  const { match } = await bo.ask({ type: 'accept', code: offer.code }, 'seated');
  const settle = () => Promise.all([ann, bo].map((client) => client.ask({ type: 'ping' }, 'pong')));
  const play = async (client, request) => {
    client.socket.send(JSON.stringify({ type: 'move', match, round: 1, n: ++count, ...request }));
    await client.ask({ type: 'ping' }, 'pong');
    await settle();
  };
  const fire = (client, cell) => play(client, { move: { type: 'fire', cell } });

  await play(ann, { move: annsFleet });
  if (upTo !== 'her placing') {
    await play(bo, { move: fleet(0, 20, 40, 60) });
    await fire(ann, 99);
    // He sinks the destroyer, hits the carrier, misses, and then tries out of turn and off the grid.
    for (const cell of [80, 81, 2, 99, 50, 100]) await fire(bo, cell);
  }
  const resumed = await RawClient.connect(lounge);
  await resumed.hello('Bo', token, 'browser');
  if (upTo === 'the reveal') await play(bo, { type: 'command', command: 'resign' });
  return [...bo.frames, ...resumed.frames].join('\n');
}

const [ONE, ANOTHER] = [fleet(0, 20, 40, 80), fleet(2, 36, 57, 80)];

test('changing an unrevealed fleet changes no byte sent to the opponent', async () => {
  const sent = await sentToBo({ annsFleet: ONE });
  expect(sent).toMatch(/"result":"sunk".*"cell":2,"result":"hit".*"cell":99,"result":"miss".*not your turn/s);
  expect(await sentToBo({ annsFleet: ANOTHER })).toBe(sent);
});

test('the same two fleets do differ once they are revealed', async () => {
  const upTo = 'the reveal';
  expect(await sentToBo({ annsFleet: ONE, upTo })).not.toBe(await sentToBo({ annsFleet: ANOTHER, upTo }));
});

test('changing the toss changes no byte before both fleets are placed', async () => {
  const upTo = 'her placing';
  expect(await sentToBo({ annsFleet: ONE, toss: 1, upTo })).toBe(await sentToBo({ annsFleet: ONE, toss: 0, upTo }));
});
