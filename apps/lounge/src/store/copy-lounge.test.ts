import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadResults } from '@crosscade/client';
import { unwrap } from '@crosscade/core/kernel';
import Libsql from 'libsql';
import { expect, test } from 'vitest';
import { copyLounge } from '../index.ts';
import { beats, id, newDevice, takeTurns, TICTACTOE } from '../testing/classroom.ts';
import { enter, openLounge, seatTogether, temporaryFolder } from '../testing/harness.ts';
import { describeWith } from '../testing/needs.ts';
import { POSTGRES, runSql, sharedPostgres } from '../testing/postgres.ts';

describeWith({ postgresql: POSTGRES }, 'copying a lounge into PostgreSQL', () => {
  const server = sharedPostgres();

  test('takes tokens, matches in play, results and contests along, and leaves the folder as it was', async () => {
    const [old, database] = [await openLounge(), await server.newDatabase()];
    const devices = [1, 2].map(() => ({ ...newDevice(), alias: 'the lounge' }));
    const [ann, bo] = [await enter(old, 'Änn 😀', devices[0]), await enter(old, 'Bo', devices[1])];
    await beats(ann, bo);
    const plan = { kind: 'league', terms: TICTACTOE };
    const { contest } = unwrap(await ann.contest({ type: 'contest', act: 'create', contest: plan }));
    unwrap(await bo.contest({ type: 'contest', act: 'join', id: contest }));
    unwrap(await ann.challenge('computer-hard', { ...TICTACTOE, days: 2 }));
    await takeTurns(await seatTogether(ann, bo, TICTACTOE), [1, 4, 2]);
    const { series } = unwrap(await ann.profile(id(ann)));
    expect(await copyLounge(old.data, database)).toMatchObject({ reason: expect.stringContaining('stop it first') });
    for (const one of [ann, bo, old]) await one.close();

    const before = readFileSync(join(old.data, 'lounge.db'));
    expect(Object.fromEntries(unwrap(await copyLounge(old.data, database)))).toMatchObject({
      players: 2,
      matches: 3,
      contests: 1,
    });
    expect(readFileSync(join(old.data, 'lounge.db')).equals(before)).toBe(true);
    const copy = await openLounge({}, { database });
    const [hers, his] = [await enter(copy, 'Änn 😀', devices[0]), await enter(copy, 'Bo', devices[1])];
    expect([id(hers), hers.current.slow.length, his.current.table.current.view.moves]).toEqual([id(ann), 1, [1, 4, 2]]);
    unwrap(await his.current.table.play({ cell: 5 }));
    expect(unwrap(await hers.profile(id(ann))).series).toEqual(series);
    expect(unwrap(await loadResults(hers, contest)).standings).toMatchObject([{ name: 'Bo' }]);
    expect(await copyLounge(old.data, database)).toMatchObject({ reason: expect.stringContaining('is not empty') });
  });

  test("refuses another program's database and a folder without a lounge, and leaves nothing of a copy that fails", async () => {
    const [old, taken, empty] = [await openLounge(), await server.newDatabase(), await server.newDatabase()];
    await enter(old, 'Ann');
    await old.close();
    await runSql(taken, 'create table orders (id int)');
    expect(await copyLounge(old.data, taken)).toMatchObject({ reason: expect.stringContaining('is not empty') });
    expect(await copyLounge(temporaryFolder(), empty)).toMatchObject({
      reason: expect.stringContaining('There is no lounge'),
    });
    const db = new Libsql(join(old.data, 'lounge.db'));
    db.exec('alter table players add column extra');
    expect(await copyLounge(old.data, empty)).toMatchObject({
      reason: expect.stringContaining('the copy of players differs'),
    });
    db.exec('alter table players drop column extra');
    db.close();
    expect(await copyLounge(old.data, empty)).toMatchObject({ ok: true });
  });
});
