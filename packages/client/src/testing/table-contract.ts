import type { GameId, Shapes } from '@crosscade/core/games';
import { RULES } from '@crosscade/core/games/battleship';
import { DONE, refuse } from '@crosscade/core/kernel';
import { describe, expect, test } from 'vitest';
import type { Table, Terms } from '../index.ts';
import { termsSchema, until } from '../index.ts';

/** A table with the tester in seat 0, and a way to act for seat 1. */
export interface Seated<K extends GameId> {
  readonly table: Table<K>;
  readonly rival: {
    /** Resolves once the tester's table shows the move. */
    play(move: Shapes[K]['move']): Promise<void>;
    /** Agrees to the next round or the rematch. */
    agree(): Promise<void>;
  };
}

export type Seater = <K extends GameId>(game: K, terms: Terms) => Promise<Seated<K>>;

const inRows = (...cells: number[]): Shapes['battleship']['move'] => ({
  type: 'place',
  ships: ['carrier', 'battleship', 'cruiser', 'destroyer'].map((name, index) => ({
    name,
    at: cells[index] ?? 0,
    direction: 'across',
  })),
});

/** What a screen may rely on, whatever stands behind its table. */
export function describeTableContract(name: string, seat: Seater): void {
  const tictactoe = (terms: object = {}): Promise<Seated<'tictactoe'>> =>
    seat('tictactoe', termsSchema.parse({ game: 'tictactoe', options: {}, first: 0, ...terms }));

  async function playOut({ table, rival }: Seated<'tictactoe'>, cells: readonly number[]): Promise<void> {
    for (const cell of cells) {
      if (table.current.actors.includes(0)) expect(await table.play({ cell })).toEqual(DONE);
      else await rival.play({ cell });
    }
  }

  const X_WINS = [1, 4, 2, 5, 3];

  describe(`${name} keeps the table contract`, () => {
    test('a listener hears the present snapshot at once, each change after it, and nothing once it has stopped', async () => {
      const { table, rival } = await tictactoe();
      const heard = new Set<string>();
      const stop = table.subscribe(({ view }) => heard.add(view.moves.join()));
      expect([...heard]).toEqual(['']);
      await table.play({ cell: 5 });
      stop();
      await rival.play({ cell: 1 });
      expect([...heard]).toEqual(['', '5']);
      expect(table.current).toMatchObject({ seat: 0, actors: [0], view: { moves: [5, 1] }, connected: true });
    });

    test('an illegal, malformed or out-of-turn move is refused with its reason and changes nothing', async () => {
      const { table, rival } = await tictactoe({ first: 1 });
      expect(await table.play({ cell: 5 })).toEqual(refuse('It is not your turn.', 'not-your-turn'));
      await rival.play({ cell: 5 });
      expect(await table.play({ cell: 5 })).toMatchObject(refuse('Cell 5 is already taken.'));
      expect(await table.play({ cell: 10 })).toMatchObject(
        refuse('That move is not valid (cell: Too big: expected number to be <=9).'),
      );
      expect(table.current).toMatchObject({ actors: [0], view: { moves: [5] } });
      expect(await table.play({ cell: 1 })).toEqual(DONE);
    });

    test('a command that is not on offer is refused', async () => {
      const { table } = await tictactoe();
      expect(table.current.commands).toEqual(['resign', 'leave']);
      expect(await table.command('rematch')).toEqual(refuse('"rematch" is not on offer now.', 'not-on-offer'));
      expect(await table.command('claim')).toEqual(refuse('"claim" is not on offer now.', 'not-on-offer'));
    });

    test('the start alternates, and a best-of series stops once it is decided', async () => {
      const seated = await tictactoe({ rounds: 3, bestOf: true });
      const { table, rival } = seated;
      await playOut(seated, X_WINS);
      expect(table.current).toMatchObject({ ending: { verdicts: ['won', 'lost'] }, commands: ['ready', 'leave'] });
      expect(await table.play({ cell: 9 })).toEqual(refuse('The round is over.', 'round-over'));
      await Promise.all([table.command('ready'), rival.agree()]);
      expect(await until(table, ({ round }) => round === 2)).toMatchObject({ actors: [1], ending: null });
      await playOut(seated, [9, 1, 8, 2, 4, 3]);
      expect(table.current.series).toEqual({ round: 2, wins: [2, 0], draws: 0, over: true, winner: 0 });
    });

    test('a rematch starts a fresh series at the same table', async () => {
      const seated = await tictactoe();
      await playOut(seated, X_WINS);
      await Promise.all([seated.table.command('rematch'), seated.rival.agree()]);
      const again = await until(seated.table, ({ round }) => round === 2);
      expect(again).toMatchObject({ view: { moves: [] }, series: { round: 1, wins: [0, 0], over: false } });
    });

    test('resigning loses the round, and leaving the series', async () => {
      const { table } = await tictactoe({ rounds: 3 });
      await table.command('resign');
      expect(table.current).toMatchObject({
        ending: { by: 'resign', verdicts: ['quit', 'won'] },
        series: { over: false },
      });
      expect(await table.command('leave')).toEqual(DONE);
      expect(table.current).toMatchObject({ left: [true, false], commands: [], series: { over: true, winner: 1 } });
      expect(await table.play({ cell: 1 })).toEqual(refuse('You have left this match.'));
    });

    test("the rival's fleet and the toss are hidden until their time", async () => {
      const { table, rival } = await seat(
        'battleship',
        termsSchema.parse({ game: 'battleship', options: RULES.quick, first: 0 }),
      );
      await rival.play(inRows(0, 20, 40, 60));
      expect(table.current.view).toMatchObject({ placed: [false, true], first: null, fleets: [null, null] });
      await table.play(inRows(10, 30, 50, 70));
      expect(table.current.view.first).toBe(0);
      for (const cell of [0, 1, 2, 3, 4, 20, 21, 22, 23, 40, 41, 42, 60]) await table.play({ type: 'fire', cell });
      expect(table.current.view.fleets[1]).toBeNull();
      await table.play({ type: 'fire', cell: 61 });
      expect(table.current.ending).toEqual({ by: 'play', verdicts: ['won', 'lost'], scores: [14, 0] });
      expect(table.current.view.fleets[1]?.map(({ at }) => at)).toEqual([0, 20, 40, 60]);
    });
  });
}
