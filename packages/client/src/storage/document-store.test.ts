import { expect, test } from 'vitest';
import { memoryStorage } from '../testing/memory-storage.ts';
import { DocumentStore } from './document-store.ts';
import { DEFAULT_SETTINGS, loadSettings, saveSettings } from './settings.ts';
import { loadToken, saveToken } from './tokens.ts';

test('two terminals that change different settings keep both', async () => {
  const port = memoryStorage();
  const [one, two] = [new DocumentStore(port), new DocumentStore(port)];
  await Promise.all([loadSettings(one), loadSettings(two)]);
  await saveSettings(one, { name: 'Ann' });
  await saveSettings(two, { sound: false });
  expect(await loadSettings(new DocumentStore(port))).toEqual({ ...DEFAULT_SETTINGS, name: 'Ann', sound: false });
});

test.each(['{"format":1,"da', '{"format":1,"data":{"sound":3}}', ''])(
  'the damaged entry %j is set aside and reported',
  async (text) => {
    const texts = new Map([
      ['settings', text],
      ['damaged/settings-1', 'older'],
    ]);
    const documents = new DocumentStore(memoryStorage(texts));
    expect(await loadSettings(documents)).toEqual(DEFAULT_SETTINGS);
    expect(Object.fromEntries(texts)).toEqual({ 'damaged/settings-1': 'older', 'damaged/settings-2': text });
    expect(documents.warning.current).toContain('set aside as "damaged/settings-2"');
  },
);

test('what a newer version stored is left untouched, and changes last for this run', async () => {
  const newer = '{"format":2,"data":[]}';
  const texts = new Map([['settings', newer]]);
  const documents = new DocumentStore(memoryStorage(texts));
  await saveSettings(documents, { name: 'Ann' });
  expect([texts.get('settings'), (await loadSettings(documents)).name]).toEqual([newer, 'Ann']);
  expect(documents.warning.current).toMatch(/newer Crosscade/);
});

test.each(['read', 'write'])(
  'when the storage cannot %s, play goes on and says that nothing is saved',
  async (call) => {
    const documents = new DocumentStore({
      ...memoryStorage(),
      [call]: () => Promise.reject(new Error('the disk is full')),
    });
    await saveSettings(documents, { name: 'Ann' });
    expect((await loadSettings(documents)).name).toBe('Ann');
    expect(documents.warning.current).toBe('Nothing is being saved: the disk is full');
  },
);

test('a token belongs to one lounge and one name', async () => {
  const documents = new DocumentStore(memoryStorage());
  await saveToken(documents, 'http://localhost:7777/', 'Ann', 'secret');
  expect(await loadToken(documents, 'http://127.0.0.1:7777/', 'ANN')).toBe('secret');
  expect(await loadToken(documents, 'http://localhost:7777/', 'Bo')).toBeNull();
  expect(await loadToken(documents, 'http://localhost:7778/', 'Ann')).toBeNull();
});
