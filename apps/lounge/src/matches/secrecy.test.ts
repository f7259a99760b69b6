import { RULES } from '@crosscade/core/games/battleship';
import { FakeClock } from '@crosscade/core/testing';
import { describe, expect, test } from 'vitest';
import { SECRET_LENGTH } from '../secrets.ts';
import { openLounge, RawClient } from '../testing/harness.ts';

/**
 * Every byte that Bo and a spectator are sent, with all that could differ between two lounges held still, except what
 * `script` and `chance` decide. Ann is the host.
 */
async function overheard({ terms, script, chance = 0, before }) {
  let count = 0;
  const next = () => `ID${++count}`;
  const ids = { id: next, secret: () => next().padEnd(SECRET_LENGTH, 'x'), code: next };
  const lounge = await openLounge({ clock: new FakeClock(), rng: { below: (bound) => chance % bound }, ids });
  const [ann, bo, cy] = await Promise.all([1, 2, 3].map(() => RawClient.connect(lounge)));
  await ann.ask({ type: 'hello', protocol: 1, name: 'Ann', client: 'bot', key: await lounge.hostKey() }, 'welcome');
  const { token } = await bo.hello('Bo');
  await cy.hello('Cy');
  await before?.(ann);
  const { offer } = await ann.ask({ type: 'invite', terms }, 'offer');
  const { match } = await bo.ask({ type: 'accept', code: offer.code }, 'seated');
  await cy.ask({ type: 'lobby', watch: true }, 'lobby');
  await cy.ask({ type: 'watch', match }, 'seated');
  async function send(client, request) {
    client.socket.send(JSON.stringify({ type: 'move', match, round: 1, n: ++count, ...request }));
    for (const each of [client, ann, bo, cy]) await each.ask({ type: 'ping' }, 'pong');
  }
  const seat = (client) => ({
    play: (move) => send(client, { move }),
    resign: () => send(client, { type: 'command', command: 'resign' }),
  });
  await script(seat(ann), seat(bo));
  const resumed = await RawClient.connect(lounge);
  await resumed.hello('Bo', token, 'browser');
  return [...bo.frames, ...resumed.frames, ...cy.frames].join('\n');
}

describe('in Battleship', () => {
  const fleet = (...cells) => ({
    type: 'place',
    ships: ['carrier', 'battleship', 'cruiser', 'destroyer'].map((name, index) => ({
      name,
      at: cells[index],
      direction: 'across',
    })),
  });
  const [ONE, ANOTHER] = [fleet(0, 20, 40, 80), fleet(2, 36, 57, 80)];
  const battle = ({ annsFleet, chance, upTo = 'the last shot' }) =>
    overheard({
      terms: { game: 'battleship', options: RULES.quick },
      chance,
      async script(ann, bo) {
        await ann.play(annsFleet);
        if (upTo === 'her placing') return;
        await bo.play(fleet(0, 20, 40, 60));
        await ann.play({ type: 'fire', cell: 99 });
        // He sinks the destroyer, hits the carrier, misses, and then tries out of turn and off the grid.
        for (const cell of [80, 81, 2, 99, 50, 100]) await bo.play({ type: 'fire', cell });
        if (upTo === 'the reveal') await bo.resign();
      },
    });

  test('changing an unrevealed fleet changes no byte sent to the opponent or a spectator', async () => {
    const sent = await battle({ annsFleet: ONE });
    expect(sent).toMatch(/"result":"sunk".*"cell":2,"result":"hit".*"cell":99,"result":"miss".*not your turn/s);
    expect(await battle({ annsFleet: ANOTHER })).toBe(sent);
  });

  test('the same two fleets do differ once they are revealed', async () => {
    const upTo = 'the reveal';
    expect(await battle({ annsFleet: ONE, upTo })).not.toBe(await battle({ annsFleet: ANOTHER, upTo }));
  });

  test('changing the toss changes no byte before both fleets are placed', async () => {
    const upTo = 'her placing';
    expect(await battle({ annsFleet: ONE, chance: 1, upTo })).toBe(await battle({ annsFleet: ONE, chance: 0, upTo }));
  });
});

describe('in hangman', () => {
  const guess = async (bo) => {
    for (const text of ['a', 'z', 'zebra', 'a']) await bo.play({ type: 'guess', text });
  };
  const withWord = (text, { resigned = false } = {}) =>
    overheard({
      terms: { game: 'hangman', options: { players: 2 }, first: 1 },
      async script(ann, bo) {
        await ann.play({ type: 'set', word: text, clue: 'an animal' });
        await guess(bo);
        if (resigned) await bo.resign();
      },
    });

  test('changing the hidden letters changes no byte sent to the guesser or a spectator', async () => {
    const sent = await withWord('camel');
    expect(sent).toMatch(/an animal.*zebra/s);
    expect(await withWord('Tapír')).toBe(sent);
    expect(await withWord('camel', { resigned: true })).toContain('camel');
  });

  test("changing the host's list changes no byte either", async () => {
    const withList = (...texts) =>
      overheard({
        terms: { game: 'hangman', options: { players: 2, theme: 'house' }, first: 1 },
        async before(ann) {
          const words = texts.map((text) => ({ text, clue: null }));
          const order = { act: 'words', title: 'Week 3', part: 0, last: true, words };
          await ann.ask({ type: 'host', ref: 1, order }, 'done');
        },
        script: (_ann, bo) => guess(bo),
      });
    const sent = await withList('camel', 'tapir');
    expect(sent).toMatch(/Week 3.*zebra/s);
    expect(await withList('maple', 'daisy')).toBe(sent);
  });
});
