import { randomFleet, RULES } from '@crosscade/core/games/battleship';
import { emptyCells } from '@crosscade/core/games/tictactoe';
import { seededRng, unwrap } from '@crosscade/core/kernel';
import { FakeClock } from '@crosscade/core/testing';
import { describe, expect, test } from 'vitest';
import {
  DocumentStore,
  loadMatch,
  newLocalMatch,
  openLocalTable,
  termsSchema,
  unfinishedMatches,
  until,
} from '../index.ts';
import { describeTableContract, memoryStorage } from '../testing/index.ts';

const VERSUS = [{ name: 'Ann' }, { name: 'Computer', level: 'hard' }];
const TICTACTOE = termsSchema.parse({ game: 'tictactoe', options: {}, first: 0 });
const firstEmpty = { move: async ({ view }) => ({ cell: emptyCells(view.moves)[0] }) };

function open({ terms = TICTACTOE, players = VERSUS, bot = firstEmpty, match, ...ports } = {}) {
  const clock = new FakeClock();
  const local = match ?? newLocalMatch(terms, players, 'seed');
  return { clock, table: unwrap(openLocalTable(local, { clock, bots: () => bot, pace: 0, ...ports })) };
}

describeTableContract('a local table', async (_game, terms) => {
  let answer;
  const { table } = open({ terms, bot: { move: () => new Promise((resolve) => (answer = resolve)) } });
  async function play(move) {
    const before = table.current;
    answer(move);
    await until(table, (snapshot) => snapshot !== before);
  }
  return { table, rival: { play, agree: async () => {} } };
});

describe('the computer', () => {
  test('holds its move back for its pace', async () => {
    const { table, clock } = open({ pace: 800 });
    await table.play({ cell: 5 });
    clock.advance(799);
    expect([table.current.view.moves, clock.pending]).toEqual([[5], 1]);
    clock.advance(1);
    expect((await until(table, ({ actors }) => actors[0] === 0)).view.moves).toEqual([5, 1]);
  });

  test('drops its answer to a move that is taken back', async () => {
    const { table, clock } = open({ pace: 800 });
    await table.play({ cell: 5 });
    await table.command('undo');
    expect(clock.pending).toBe(0);
    await table.play({ cell: 1 });
    clock.advance(800);
    expect((await until(table, ({ actors }) => actors[0] === 0)).view.moves).toEqual([1, 2]);
  });

  test.each([
    ['fails', () => Promise.reject(new Error('out of ideas'))],
    ['breaks the rules', async () => ({ cell: 5 })],
  ])('loses the round when it %s', async (_what, move) => {
    const { table } = open({ bot: { move } });
    await table.play({ cell: 5 });
    expect((await until(table, ({ ending }) => ending !== null)).ending.verdicts).toEqual(['won', 'quit']);
  });

  test('sees only its own view, and the revealed one once the round is over', async () => {
    const seen = [];
    const placing = { type: 'place', ships: randomFleet(RULES.classic, seededRng('fleet')) };
    const look = ({ view }) => seen.push(view.fleets.map(Boolean));
    const bot = {
      move: async (turn) => (look(turn), turn.view.placed[1] ? { type: 'fire', cell: 0 } : placing),
      review: look,
    };
    const { table } = open({ terms: termsSchema.parse({ game: 'battleship', options: RULES.classic, first: 1 }), bot });
    await table.play(placing);
    await until(table, ({ view }) => view.shots.length === 1);
    await table.command('resign');
    await table.command('leave');
    expect(seen).toEqual([
      [false, false],
      [false, true],
      [true, true],
    ]);
  });
});

describe('one device', () => {
  const players = [{ name: 'Ann' }, { name: 'Bo' }];

  test('the seat follows the turn, with no curtain in a game without secrets', async () => {
    const { table } = open({ players });
    await table.play({ cell: 5 });
    expect(table.current).toMatchObject({ seat: 1, oneDevice: true, curtain: false, commands: ['resign', 'leave'] });
  });

  test('no snapshot shows a fleet before its owner has lifted the curtain', async () => {
    const { table } = open({
      players,
      terms: termsSchema.parse({ game: 'battleship', options: RULES.classic, first: 0 }),
    });
    const shown = [];
    table.subscribe(({ seat, curtain, view }) =>
      shown.push(`${seat}${curtain ? ' curtain' : ''} ${view.fleets.map((fleet) => (fleet ? 'F' : '-')).join('')}`),
    );
    const placing = { type: 'place', ships: randomFleet(RULES.classic, seededRng('fleet')) };
    expect((await table.play(placing)).reason).toBe('Lift the curtain first.');
    for (const move of [placing, placing, { type: 'fire', cell: 0 }]) {
      await table.command('ready');
      await table.play(move);
    }
    expect(shown).toEqual(['0 curtain --', '0 --', '1 curtain --', '1 --', '0 curtain --', '0 F-', '1 curtain --']);
  });
});

describe('a kept match', () => {
  test('carries on where it was, and is gone once it is left', async () => {
    const keep = { documents: new DocumentStore(memoryStorage()), id: 'one' };
    const before = open({ keep, pace: 800 });
    await before.table.play({ cell: 5 });
    before.table.close();
    const [{ match }] = await unfinishedMatches(keep.documents);
    const { table } = open({ keep, match });
    expect((await until(table, ({ actors }) => actors[0] === 0)).view.moves).toEqual([5, 1]);
    expect((await table.play({ cell: 9 })).ok).toBe(true);
    await table.command('leave');
    expect(await loadMatch(keep.documents, 'one')).toBeNull();
  });

  test('is refused if its log has been tampered with', () => {
    const match = newLocalMatch(TICTACTOE, VERSUS, 'seed');
    const events = [...match.events, { type: 'move', seat: 1, move: { cell: 1 }, at: 0 }];
    expect(openLocalTable({ ...match, events }, {}).reason).toBe('Event 2 cannot have happened. It is not your turn.');
  });
});
