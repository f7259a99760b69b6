import { advisers, makeBot } from '@crosscade/ai';
import { digest, unwrap } from '@crosscade/core/kernel';
import { FakeClock } from '@crosscade/core/testing';
import { expect, test } from 'vitest';
import {
  catalog,
  DAILY_GAMES,
  dailyTry,
  dayAt,
  daysAfter,
  DocumentStore,
  linesToShare,
  loadDailies,
  monthAround,
  openLocalTable,
  parseDay,
  puzzlesOn,
  unfinishedMatches,
  untilTomorrow,
} from '../index.ts';
import { memoryStorage } from '../testing/index.ts';
import { itemOfDay } from './sequence.ts';

const DAY = '2026-12-28';

const daysFrom = (first, count) => Array.from({ length: count }, (_, index) => daysAfter(first, index));

const setupOn = async (game, day) =>
  (await catalog[game].daily.load()).puzzleOf(day, { name: 'Ann' }).match.events[0].setup;

/** Each of its windows has a store of its own over the same storage. */
function device() {
  const [storage, clock] = [memoryStorage(), new FakeClock()];
  const start = new Date(2026, 11, 28, 9).getTime() - clock.now();
  const passed = { time: 0 };
  const dated = { now: () => start + passed.time + clock.now(), after: (...timer) => clock.after(...timer) };
  const today = () => dayAt(dated.now());
  async function open(game, day = today(), name = 'Ann') {
    const documents = new DocumentStore(storage);
    const { match, id = 'practice' } = await dailyTry(documents, game, day, name);
    const table = unwrap(openLocalTable(match, { clock: dated, bots: makeBot, advisers, keep: { documents, id } }));
    const settle = (answer) => answer.then(() => documents.settled());
    const guess = (text) => settle(table.play({ type: 'guess', text }));
    await documents.settled();
    return {
      table,
      documents,
      guess,
      win: () => guess(match.events[0].setup.dealt.text),
      command: (command) => settle(table.command(command)),
    };
  }
  const record = () => loadDailies(new DocumentStore(storage));
  return {
    open,
    today,
    record,
    standing: async (game, day = today()) => puzzlesOn(await record(), day).find((one) => one.game === game).standing,
    streak: async () => (await record()).results.streak(today()),
    sleep: () => (passed.time += untilTomorrow(dated.now())),
  };
}

// If this fails, a pool has changed. List what is new under ADDED in the game's daily.ts, and keep what is old.
test('the puzzles of past days stay as they were', async () => {
  const threeOn = async (day) => {
    const [{ hidden }, { figures }, { dealt }] = await Promise.all(DAILY_GAMES.map((game) => setupOn(game, day)));
    return `${digest(JSON.stringify(hidden))}, ${figures[0].name}, ${dealt.text}`;
  };
  expect(await Promise.all(['2000-01-01', '2026-12-01', '2026-12-30'].map(threeOn))).toMatchInlineSnapshot(`
    [
      "ece4f5a6ec8bafe6, flamingo, butcher",
      "5d0a7b84fc60316c, man with a cane, student",
      "a2fffdadbf96f78c, flamingo, sheep",
    ]
  `);
});

test('no figure comes twice in any 145 days', async () => {
  const setups = await Promise.all(daysFrom('2026-10-01', 145).map((day) => setupOn('tangram', day)));
  expect(new Set(setups.map(({ figures }) => figures[0].name)).size).toBe(145);
});

test('an item that is added later shifts no day before it, and then has its turn', () => {
  const poolOf = (keys) => new Map([...keys].map((key) => [key, key]));
  const days = daysFrom('2026-11-20', 40);
  const before = days.map((day) => itemOfDay(day, poolOf('abcde'), {}));
  const after = days.map((day) => itemOfDay(day, poolOf('edXcba'), { X: '2026-12-08' }));
  const joined = days.indexOf('2026-12-11');
  expect(after.slice(0, joined)).toEqual(before.slice(0, joined));
  expect(after.slice(joined, joined + 6).sort()).toEqual([...'Xabcde']);
  for (let from = 0; from < 35; from++) expect(new Set(after.slice(from, from + 5)).size).toBe(5);
});

test.each(['2026-02-30', '2026-13-01', '30.12.2026', '2026-1-5', '0001-01-01', ''])('"%s" is no date', (text) =>
  expect(parseDay(text).ok).toBe(false),
);

test('a week makes a streak, which a missed day ends and catching up does not mend', async () => {
  const { open, sleep, streak, today, record } = device();
  for (let day = 1; day <= 7; day++) {
    expect(await streak()).toBe(day - 1);
    await (await open('hangman')).win();
    expect(await streak()).toBe(day);
    if (day < 7) sleep();
  }
  expect(linesToShare(await record(), today(), today())).toEqual([
    'Crosscade daily, 2027-01-03',
    'Word: No misses',
    'Streak: 7 days',
  ]);
  sleep();
  sleep();
  await (await open('hangman', '2027-01-04')).win();
  expect(await streak()).toBe(0);
  const { weeks, earlier, later } = monthAround(await record(), today(), today());
  expect(weeks[0].map((cell) => cell?.solved)).toEqual([undefined, undefined, undefined, undefined, 1, 1, 1]);
  expect([weeks[1].map(({ ahead }) => ahead).indexOf(true), earlier, later]).toEqual([2, '2026-12-31', null]);
});

test('neither a reload nor a second window takes back a wrong guess', async () => {
  const { open, standing } = device();
  const [first, stale] = [await open('hangman'), await open('hangman')];
  await first.guess('wrongword');
  await stale.win();
  expect(await standing('hangman')).toBe('Begun');
  await (await open('hangman')).win();
  expect(await standing('hangman')).toBe('1 miss');
});

test('a try that is given up stands, and what follows is practice under any name', async () => {
  const { open, standing, streak } = device();
  const [first, stale] = [await open('hangman'), await open('hangman')];
  await first.command('leave');
  await stale.win();
  const again = await open('hangman', DAY, 'Bo');
  await again.win();
  expect(again.table.current).toMatchObject({ daily: { practice: true }, commands: ['leave'] });
  expect([await standing('hangman'), await streak()]).toEqual(['Not solved', 0]);
  expect(await unfinishedMatches(again.documents)).toEqual([]);
});

test('a hint shows in the result, through a reload too, and makes no streak', async () => {
  const { open, standing, streak } = device();
  await (await open('tangram')).command('hint');
  for (let piece = 1; piece < 7; piece++) await (await open('tangram')).command('hint');
  expect([await standing('tangram'), await streak()]).toEqual([expect.stringMatching(/with hints$/), 0]);
});
