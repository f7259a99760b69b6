// Visitors over ssh: what each costs while all of them play, how soon a key is echoed, and what is left when they have gone.
//   npm run bench -- ssh [--sessions 200] [--seconds 15] [--visits 2000] [--cols 80] [--rows 24]
import { setTimeout as pause } from 'node:timers/promises';
import { delays, report, rounded } from './figures.ts';
import { giveUpAfter, readFlags } from './flags.ts';
import { startLounge } from './lounge/crosscade/lounge.ts';
import { Visitor } from './ssh-visitor.ts';

const defaults = { sessions: 200, seconds: 15, visits: 2_000, cols: 80, rows: 24, database: '' };
const { sessions, seconds, visits, database, ...window } = readFlags(process.argv.slice(2), defaults, ['visits']);
giveUpAfter(120 + seconds + sessions + visits / 5);

/** Each visitor's pause between two keys, on average. */
const KEY_EVERY = 500;
/** How many come in at the same moment. */
const AT_ONCE = 8;

const lounge = await startLounge({ connections: sessions, database, ssh: true });
const port = Number((await lounge.printed(/"port":(\d+)/))[1]);
let arrivals = 0;

const arrive = (command: string): Promise<Visitor> => Visitor.arrive(port, `V${++arrivals}`, command, window);

async function inTurns<T>(count: number, task: (index: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  let next = 0;
  const lane = async (): Promise<void> => {
    while (next < count) results.push(await task(next++));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, lane));
  return results;
}

async function placeFleet(visitor: Visitor): Promise<Visitor> {
  await visitor.sees(/BATTLESHIP/);
  // The fleet that is offered will do, once the board has come.
  await pause(500);
  visitor.type('\r');
  return visitor;
}

/** Half of them play each other in the lounge, and the others the computer. */
async function seatTwo(index: number): Promise<Visitor[]> {
  if (index % 2 === 1) return Promise.all([0, 1].map(() => arrive('play battleship --level hard')));
  const first = await arrive(`play battleship --lounge localhost:${lounge.port}`);
  const [, code] = await first.sees(/ join (\w+)/);
  return [first, await arrive(`join ${code}`)];
}

/** Each shot is five keys. The first is a letter that nothing else draws, so its echo cannot be mistaken. */
async function play(visitor: Visitor, until: number, echoes: number[]): Promise<void> {
  const breathe = (): Promise<void> => pause(KEY_EVERY * (0.5 + Math.random()));
  await pause(5 * KEY_EVERY * Math.random());
  for (let shot = 0; performance.now() < until; shot++) {
    const start = performance.now();
    // Only what changes is drawn, so it is never the same letter twice.
    const letter = 'éö'.charAt(shot % 2);
    visitor.type(letter);
    await visitor.sees(new RegExp(letter.toUpperCase()));
    echoes.push(performance.now() - start);
    for (const key of ['\x7f', 'ABCDEFGHIJ'.charAt(shot % 10), String(1 + (Math.floor(shot / 10) % 9)), '\r']) {
      await breathe();
      visitor.type(key);
    }
    await breathe();
  }
}

async function comeAndGo(index: number): Promise<void> {
  const visitor = await arrive(index % 2 === 0 ? 'menu' : 'play battleship');
  await visitor.sees(index % 2 === 0 ? /Tutorials/ : /BATTLESHIP/);
  await visitor.leave(index % 4 < 2);
}

const megabytes = (kibibytes: number): number => rounded((kibibytes * 1024) / 1e6, 2);

// The first visitors load the arcade's code, which is no session's own.
await inTurns(2 * AT_ONCE, comeAndGo);
await lounge.usageAtRest();
const empty = await lounge.memoryAfterGc();

const seated = (await inTurns(Math.ceil(sessions / 2), seatTwo)).flat();
const playing = await Promise.all(seated.map(placeFleet));
// A key that comes while the coin spins only stops it.
await Promise.all(playing.map((visitor) => visitor.sees(/shot|aim/)));
await lounge.usageAtRest().then(() => pause(2_000));
const [before, began, echoes] = [await lounge.usageAtRest(), performance.now(), [] as number[]];
await Promise.all(playing.map((visitor) => play(visitor, began + seconds * 1000, echoes)));
const [busy, took] = [await lounge.usage(), performance.now() - began];
const full = await lounge.memoryAfterGc();
report({
  sessions: playing.length,
  window: `${window.cols}x${window.rows}`,
  rssMbEach: megabytes((busy.rssKiB - empty.rssKiB) / playing.length),
  heapMbEach: megabytes((full.heapKiB - empty.heapKiB) / playing.length),
  echoes: echoes.length,
  ...delays(echoes),
  cpuMsPerKey: rounded((busy.cpuUs - before.cpuUs) / 1000 / (5 * echoes.length), 2),
  cores: rounded((busy.cpuUs - before.cpuUs) / 1000 / took, 2),
});
await inTurns(playing.length, async (index) => playing[index]?.leave(true));

if (visits > 0) {
  const level = await lounge.usageAtRest().then(() => lounge.memoryAfterGc());
  const start = performance.now();
  await inTurns(visits, comeAndGo);
  const perSecond = rounded((1000 * visits) / (performance.now() - start));
  const after = await lounge.usageAtRest().then(() => lounge.memoryAfterGc());
  report({
    visits,
    perSecond,
    cpuMsEach: rounded((after.cpuUs - level.cpuUs) / 1000 / visits),
    heapMb: { empty: megabytes(empty.heapKiB), before: megabytes(level.heapKiB), after: megabytes(after.heapKiB) },
    rssMb: { empty: megabytes(empty.rssKiB), before: megabytes(level.rssKiB), after: megabytes(after.rssKiB) },
  });
}
await lounge.stop();
