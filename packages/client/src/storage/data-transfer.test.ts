import { unwrap } from '@crosscade/core/kernel';
import { expect, test } from 'vitest';
import { addEntry, loadHistory } from '../history/history.ts';
import { memoryStorage } from '../testing/index.ts';
import { exportData, importData } from './data-transfer.ts';
import { DocumentStore } from './document-store.ts';
import { loadSettings, saveSettings } from './settings.ts';
import { loadToken, saveToken } from './tokens.ts';
import { keepList, keptLists } from './word-list.ts';

const LOUNGE = 'http://example.org/';
const ROUND = { round: 1, game: 'tictactoe', opponent: 'computer', rival: 'Computer', level: 'hard', assisted: false };

async function device({ dates, settings, words, token }) {
  const documents = new DocumentStore(memoryStorage());
  for (const date of dates) addEntry(documents, 'Ann', { ...ROUND, match: `m${date}`, date, verdict: 'won' });
  await saveSettings(documents, settings);
  await keepList(documents, { title: 'Week 1', text: words });
  if (token) await saveToken(documents, LOUNGE, 'Ann', token);
  return documents;
}

const laptop = () =>
  device({
    dates: [1, 5, 4],
    settings: { name: 'Ann', sound: false, firstRow: 0, wordFile: '/x' },
    words: 'fox',
    token: 'abc',
  });
const bytes = (text) => new TextEncoder().encode(text);

test('an import adds to what a device has, in order of time, and a second one adds nothing', async () => {
  const phone = await device({ dates: [2, 9], settings: { sound: true, name: null }, words: 'hen' });
  const file = bytes(unwrap(await exportData(await laptop())));
  expect(unwrap(await importData(phone, file))).toBe('Imported, beside all that was here.');
  const once = await phone.everything();
  expect((await loadHistory(phone, 'Ann')).map(({ date }) => date)).toEqual([1, 2, 5, 4, 9]);
  expect(await loadSettings(phone)).toMatchObject({ name: 'Ann', sound: true, firstRow: 0 });
  expect((await loadSettings(phone)).wordFile).toBeUndefined();
  expect((await keptLists(phone)).map(({ title, text }) => `${title}: ${text}`)).toEqual([
    'Week 1: hen',
    'Week 1 (2): fox',
  ]);
  expect(await loadToken(phone, LOUNGE, 'Ann')).toBe('abc');
  expect(unwrap(await importData(phone, file))).toContain('not here already');
  expect(await phone.everything()).toEqual(once);
});

test('a list is imported though another has the same words under a longer title', async () => {
  const phone = new DocumentStore(memoryStorage());
  await keepList(phone, { title: 'Week 12', text: 'fox' });
  unwrap(await importData(phone, bytes(unwrap(await exportData(await laptop())))));
  expect((await keptLists(phone)).map(({ title }) => title)).toEqual(['Week 1', 'Week 12']);
});

test('what a full disk could not take is exported too, and an import onto one says that it stopped', async () => {
  const full = () => Promise.reject(new Error('the disk is full'));
  const documents = new DocumentStore({ ...memoryStorage(), write: full, append: full });
  addEntry(documents, 'Ann', { ...ROUND, match: 'm', date: 1, verdict: 'won' });
  const [file, other] = [bytes(unwrap(await exportData(documents))), new DocumentStore(memoryStorage())];
  unwrap(await importData(other, file));
  expect(await loadHistory(other, 'Ann')).toHaveLength(1);
  expect((await importData(documents, file)).reason).toMatch(/stopped.*the disk is full/);
});

test.each([
  ['cut short', (text) => text.slice(0, -9), 'not a whole export'],
  ['a replay', () => '{"crosscade":"replay","format":1}', 'not a whole export'],
  ['newer', (text) => text.replace('"format":1', '"format":2'), 'A newer Crosscade'],
  ['without a text', (text) => text.replace(/"text"(?![^]*"text":"\{)/, '"test"'), 'text'],
])('a file that is %s is refused, and nothing is taken from it', async (_what, spoil, reason) => {
  const phone = new DocumentStore(memoryStorage());
  expect((await importData(phone, bytes(spoil(unwrap(await exportData(await laptop())))))).reason).toContain(reason);
  expect((await phone.everything()).size).toBe(0);
});
