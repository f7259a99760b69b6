import { expect, test } from 'vitest';
import { dial, enter } from '../../../apps/lounge/src/testing/harness.ts';
import { POSTGRES, sharedPostgres } from '../../../apps/lounge/src/testing/postgres.ts';
import { loadResults, tournamentWithId, until } from '../../../packages/client/src/index.ts';
import { pick, seededRng, unwrap } from '../../../packages/core/src/kernel/index.ts';
import { describeWith } from '../../needs.ts';
import { loungeProcess } from '../../processes.ts';

const BOTS = 8;
const KILLS = 5;
const CELLS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** Marks cells at random at every table that it is shown, and notes which those were. */
function keepPlaying(client, rng, seated, moved) {
  client.subscribe(({ table }) => {
    if (!table || seated.has(table)) return;
    seated.add(table);
    let made = -1;
    table.subscribe(({ actors, seat, view: { moves } }) => {
      if (!actors.includes(seat) || made === (made = moves.length)) return;
      void table
        .play({
          cell: pick(
            rng,
            CELLS.filter((cell) => !moves.includes(cell)),
          ),
        })
        .then(moved);
    });
  });
}

/** A node is killed after a number of moves that follows from the seed, with pairings and results on their way. */
async function withKills(nodes, plan) {
  const rng = seededRng(plan.kind);
  const device = { client: 'bot', dial: (_url, events) => dial(pick(rng, nodes).url, events) };
  const bots = await Promise.all(
    Array.from({ length: BOTS }, (_, index) => enter({ localUrl: nodes[0].url }, `Bot ${index}`, device)),
  );
  const [maker] = bots;
  const contest = { ...plan, terms: { game: 'tictactoe', options: {} } };
  const { contest: id } = unwrap(await maker.contest({ type: 'contest', act: 'create', contest }));
  const tables = bots.map(() => new Set());
  let [kills, untilKill, killing] = [0, 5, null];
  async function kill() {
    const node = pick(rng, nodes);
    await node.kill();
    await node.restart();
    [kills, untilKill, killing] = [kills + 1, 1 + rng.below(plan.kind === 'knockout' ? 6 : 25), null];
  }
  for (const [index, bot] of bots.entries()) {
    unwrap(await bot.contest({ type: 'contest', act: 'join', id }));
    keepPlaying(bot, rng, tables[index], () => void (--untilKill <= 0 && kills < KILLS && (killing ??= kill())));
  }
  unwrap(await maker.contest({ type: 'contest', act: 'start', id }));
  const patiently = (read) => expect.poll(read, { timeout: 150_000 });
  if (plan.kind === 'timed') {
    await patiently(() => kills).toBe(KILLS);
    await patiently(async () => (await maker.contest({ type: 'contest', act: 'end', id })).ok).toBe(true);
  }
  await patiently(() => tournamentWithId(maker.current, id)?.phase).toBe('over');
  await killing;
  for (const bot of bots) await until(bot, ({ connection }) => connection === 'live');
  expect(kills).toBeGreaterThan(0);

  const { rounds } = unwrap(await loadResults(maker, id));
  expect(rounds.filter(({ by }) => !['play', 'lot'].includes(by))).toEqual([]);
  for (const [index, bot] of bots.entries()) {
    const { games, series } = unwrap(await bot.profile(bot.current.me.id));
    const [seen, { history, won }] = [new Set([...tables[index]].map((table) => table.id)), games[0]];
    const own = rounds.filter((row) => row.id === bot.current.me.id);
    // Each match that a bot was seated at is rated once, and each rating follows from the one before.
    expect(history).toHaveLength(seen.size + 1);
    expect(series.slice(0, -1).map(({ change }) => change.before)).toEqual(
      series.slice(1).map(({ change }) => change.rating),
    );
    expect(own.filter(({ verdict, by }) => verdict === 'won' && by === 'play')).toHaveLength(won);
    if (plan.kind !== 'knockout') expect(own).toHaveLength(seen.size);
    if (plan.kind === 'league')
      expect([own.length, new Set(own.map(({ item }) => item)).size]).toEqual([BOTS - 1, BOTS - 1]);
  }
}

test.each([{ kind: 'league' }, { kind: 'knockout' }])(
  'a $kind goes on through kills of the lounge, with no pairing or rating lost or doubled',
  async (plan) => withKills([await loungeProcess()], plan),
  200_000,
);

describeWith({ postgresql: POSTGRES }, 'across three nodes', () => {
  const server = sharedPostgres();

  test.each([{ kind: 'league' }, { kind: 'timed', minutes: 10 }])(
    'a $kind tournament goes on through kills of any of them',
    async (plan) => {
      const place = { database: await server.newDatabase() };
      await withKills(await Promise.all([1, 2, 3].map(() => loungeProcess(place))), plan);
    },
    200_000,
  );
});
