import { termsSchema, until } from '@crosscade/client';
import { shifted } from '@crosscade/core/games/tangram';
import { DONE, unwrap } from '@crosscade/core/kernel';
import { FakeClock, FROM_GALLERY } from '@crosscade/core/testing';
import { expect, test } from 'vitest';
import { beats, classroom, id, takeTurns, TICTACTOE } from '../testing/classroom.ts';
import { seatTogether } from '../testing/harness.ts';
import { describeLayouts } from '../testing/layouts.ts';

const ALONE = termsSchema.parse({ game: 'tangram', options: { players: 1, chosen: [FROM_GALLERY.figure] } });

describeLayouts((open) => {
  test('a round that is given up counts only once both have played', async () => {
    const { arrive, standings } = await classroom(open);
    const players = [await arrive('Ann'), await arrive('Bo')];
    for (const [cells, expected] of [
      [[], []],
      [[5], []],
      [
        [5, 1],
        ['Ann 1-0', 'Bo 0-1'],
      ],
    ]) {
      const tables = await seatTogether(...players, TICTACTOE);
      await takeTurns(tables, cells);
      for (const table of tables.toReversed()) await table.command('leave');
      expect(await standings()).toEqual(expected);
    }
  });

  test('a time under a second is no best time, and a host can strike one that is', async () => {
    const clock = new FakeClock();
    const { host, arrive } = await classroom(open, { clock });
    const ann = await arrive('Ann');
    const times = async () => unwrap(await host.boards()).times;
    for (const time of [999, 1_000, 4_000]) {
      const table = unwrap(await ann.solo(ALONE));
      clock.advance(time);
      unwrap(await table.play({ type: 'drop', figure: 0, pieces: FROM_GALLERY.solution }));
      await until(table, ({ ending }) => ending !== null);
      await table.command('leave');
    }
    const [{ game, title, time }] = await times();
    expect(time).toBe(1_000);
    expect(await host.order({ act: 'strike', player: id(ann), game, title, time })).toEqual(DONE);
    expect(await times()).toMatchObject([{ id: id(ann), name: 'Ann', time: 4_000 }]);
  });

  test('a figure built without its outline counts anywhere, and has best times of its own', async () => {
    const clock = new FakeClock();
    const { host, arrive } = await classroom(open, { clock });
    const table = unwrap(await (await arrive('Ann')).solo({ ...ALONE, options: { ...ALONE.options, outline: false } }));
    clock.advance(4_000);
    const pieces = FROM_GALLERY.solution.map((piece) => shifted(piece, [1, 1, -1, 0]));
    unwrap(await table.play({ type: 'drop', figure: 0, pieces }));
    await until(table, ({ ending }) => ending !== null);
    const { times } = unwrap(await host.boards());
    expect(times).toMatchObject([{ title: `${FROM_GALLERY.figure.name}, no outline`, time: 4_000 }]);
  });

  test('a fresh start hides the earlier rounds, and loses none', async () => {
    let date = 0;
    const { host, arrive, standings } = await classroom(open, { date: () => ++date });
    const [ann, bo] = [await arrive('Ann'), await arrive('Bo')];
    await beats(ann, bo);
    await host.order({ act: 'fresh-boards', fresh: true });
    expect(await standings()).toEqual([]);
    await beats(bo, ann);
    expect(await standings()).toEqual(['Bo 1-0', 'Ann 0-1']);
    await host.order({ act: 'fresh-boards', fresh: false });
    expect(await standings()).toEqual(['Bo 1-1', 'Ann 1-1']);
  });

  test("a removal hides a player's results, and readmitting that player, or all, brings them back", async () => {
    const { host, arrive, standings } = await classroom(open);
    const [ann, bo] = [await arrive('Ann'), await arrive('Bo')];
    await beats(ann, bo);
    for (const player of [id(ann), id(bo)]) await host.order({ act: 'remove', player });
    expect(await standings()).toEqual([]);
    await host.order({ act: 'readmit', player: id(bo) });
    expect(await standings()).toEqual(['Bo 0-1']);
    await host.order({ act: 'readmit' });
    expect(await standings()).toEqual(['Ann 1-0', 'Bo 0-1']);
  });
});
