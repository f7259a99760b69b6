import { unwrap } from '@crosscade/core/kernel';
import { HOUSE, TOWER } from '@crosscade/core/testing';
import { expect, test } from 'vitest';
import { enter, openLounge } from '../../../../apps/lounge/src/testing/harness.ts';
import { offerWords } from '../lounge/house-words.ts';
import { until } from '../signal.ts';
import { classReport, pupilSummary } from './class-results.ts';
import { classFields, classPlan, createClassRound } from './class-setup.ts';
import { loadResults } from './load-results.ts';
import { resultsCsv, resultsFileName } from './results.ts';

async function teacher() {
  const lounge = await openLounge();
  return enter(lounge, 'Lee', { key: await lounge.hostKey() });
}

const dealt = async (host, plan) => unwrap(await loadResults(host, unwrap(await createClassRound(host, plan))));

test('every choice of the form makes a round', async () => {
  const host = await teacher();
  const { house } = host.current;
  const choicesOf = (plan) => classFields(plan, house).flatMap(({ options }) => options.map(({ result }) => result));
  for (const game of ['hangman', 'battleship', 'tangram'])
    for (const plan of choicesOf(classPlan(house, game))) {
      const { contest, items } = await dealt(host, plan);
      expect(new Set(items).size).toBe(contest.terms.rounds);
      unwrap(await host.contest({ type: 'contest', act: 'delete', id: contest.id }));
    }
});

test("the host's list is the one to play, whole and under its title, and chosen figures are dealt as chosen", async () => {
  const host = await teacher();
  await offerWords(host, { title: 'Week 3', words: ['cat', 'seal'].map((text) => ({ text, clue: null })) });
  const { house } = await until(host, (lobby) => lobby.house.list !== null);
  const words = await dealt(host, classPlan(house));
  expect([words.contest.title, words.items.toSorted()]).toEqual(['Week 3', ['cat', 'seal']]);

  const plan = classPlan(house, 'tangram');
  const options = { ...plan.terms.options, chosen: [HOUSE, TOWER] };
  const figures = await dealt(host, { ...plan, terms: { ...plan.terms, options } });
  expect([figures.items, figures.contest.terms.options.chosen]).toEqual([[HOUSE.name, TOWER.name], []]);
});

const attempt = (name, round, index, verdict, mistakes) => {
  const item = ['año', 'seal', 'otter'][index];
  return { id: name, name, round, index, item, verdict, mistakes, time: 41_240 };
};

const RESULTS = {
  contest: { kind: 'class', terms: { game: 'hangman', rounds: 3 } },
  items: ['año', 'seal', 'otter'],
  standings: [
    { id: 'Bo', name: 'Bo', points: 2 },
    { id: '=Ann', name: '=Ann', points: 0 },
  ],
  rounds: [
    attempt('Bo', 1, 2, 'won', 0),
    attempt('Bo', 2, 0, 'won', 2),
    attempt('Bo', 3, 1, 'lost', 6),
    attempt('=Ann', 1, 1, 'quit', 1),
  ],
};

test('the table has each item in one column, whatever order a pupil had, and the hardest first', () => {
  const { pupils, hardest } = classReport(RESULTS);
  expect(pupils.map(({ score, cells }) => [score, ...cells.map((cell) => cell?.mark)])).toEqual([
    ['0/3', undefined, '–', undefined],
    ['2/3', '✓', '✗', '✓'],
  ]);
  expect(hardest.map(({ item }) => item)).toEqual(['seal', 'año']);
  expect(pupilSummary(RESULTS, 'Bo')).toMatchObject({
    score: 'You solved 2 of 3 words.',
    practise: { items: ['seal'] },
  });
});

test("the file keeps its accents in Excel, and runs no pupil's name as a formula", () => {
  expect(resultsCsv(RESULTS).split('\n')).toEqual([
    '\uFEFFname,round,item,result,seconds,mistakes',
    'Bo,1,otter,won,41.2,0',
    'Bo,2,año,won,41.2,2',
    'Bo,3,seal,lost,41.2,6',
    `"'=Ann",1,seal,quit,41.2,1`,
    '',
  ]);
});

test.each([
  ['Week 3: "animals"!', 'Week-3-animals-2026-12-30.csv'],
  ['हिंदी शब्द', 'हिंदी-शब्द-2026-12-30.csv'],
  ['❤️ 🎉', 'results-2026-12-30.csv'],
])('the results of %s are saved as %s', (title, name) => {
  expect(resultsFileName({ contest: { title, date: new Date(2026, 11, 30, 9).getTime() } })).toBe(name);
});

test('a long title is cut between characters', async () => {
  const host = await teacher();
  const { contest } = await dealt(host, { ...classPlan(host.current.house), title: `a${'🦊'.repeat(70)}` });
  expect(contest.title).toMatch(/^a(🦊){29,}$/u);
});
