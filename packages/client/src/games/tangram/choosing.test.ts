import { gallery } from '@crosscade/core/games/tangram';
import { unwrap } from '@crosscade/core/kernel';
import { FakeClock } from '@crosscade/core/testing';
import { expect, test } from 'vitest';
import { keepHistory } from '../../history/recording.ts';
import { loadReplay } from '../../history/replays.ts';
import { newLocalMatch } from '../../local/local-match.ts';
import { openLocalTable } from '../../local/local-table.ts';
import { describeTerms } from '../../menu/catalog.ts';
import { defaultChoices, fieldsFor, loadChoices, saveChoices } from '../../menu/choices.ts';
import { DocumentStore } from '../../storage/document-store.ts';
import { memoryStorage } from '../../testing/index.ts';
import { inModeOf, mostPicked, withPicked } from './choosing.ts';

const alone = defaultChoices('tangram');
const picked = (count, terms = alone.terms) => withPicked(terms, gallery().slice(0, count));

test('the figures picked make one round', () => {
  expect([0, 1, 3, 21].map((count) => picked(count).options.count)).toEqual([1, 1, 3, 20]);
});

test('a series takes one figure for each round, and no more', () => {
  const series = { ...alone.terms, rounds: 5, bestOf: true };
  const { count, chosen } = picked(6, series).options;
  expect([mostPicked(series), chosen.length, count]).toEqual([5, 5, 1]);
});

test.each([
  [3, 'Single puzzle'],
  [5, 'Fastest Five'],
])('after %i picked figures, the next form offers %s', async (count, mode) => {
  const documents = new DocumentStore(memoryStorage());
  await saveChoices(documents, { ...alone, terms: picked(count) });
  const fields = fieldsFor(await loadChoices(documents, 'tangram', ['computer']), ['computer']);
  const { options } = fields.find(({ label }) => label === 'Mode');
  expect(options.find(({ chosen }) => chosen)?.label).toBe(mode);
});

test('the replay of three picked figures is still a round of three', async () => {
  const documents = new DocumentStore(memoryStorage());
  const table = unwrap(openLocalTable(newLocalMatch(picked(3), [{ name: 'Ann' }], 'seed'), { clock: new FakeClock() }));
  keepHistory(table, documents);
  await table.command('resign');
  await expect.poll(async () => (await loadReplay(documents, 'Ann')).value?.terms.options.count).toBe(3);
});

test('picking a figure leaves Fastest Five as it is, and the form shows the mode that several make', () => {
  expect(describeTerms('tangram', inModeOf(picked(5), picked(1)))[0]).toBe('Fastest Five');
  const { options } = fieldsFor({ ...alone, terms: picked(3) }, ['computer']).find(({ label }) => label === 'Mode');
  expect(options.find(({ chosen }) => chosen).label).toBe('Fastest 3');
});

test('a series is not headed as a single puzzle', () => {
  expect(describeTerms('tangram', { ...alone.terms, rounds: 5, bestOf: true })).toEqual(['Best of 5']);
});
