import { expect, test } from 'vitest';
import { memoryStorage } from '../testing/index.ts';
import { DocumentStore } from './document-store.ts';
import { forgetList, keepList, keptLists, markInUse } from './word-list.ts';

test('lists are kept by their titles beside the one of an older version, and none replaces another unasked', async () => {
  const storage = memoryStorage();
  await storage.write('word-list', '{"format":1,"data":{"title":"Old","text":"cat","inUse":true}}');
  const documents = new DocumentStore(storage);
  const kept = async () =>
    (await keptLists(documents)).map(({ title, text, inUse }) => `${title}: ${text}${inUse ? '!' : ''}`);
  for (const text of ['fox', 'fox', 'hen']) await keepList(documents, { title: 'Week 1', text });
  expect(await kept()).toEqual(['Old: cat!', 'Week 1: fox', 'Week 1 (2): hen']);
  await keepList(documents, { title: 'Week 2', text: 'owl' }, 'Week 1 (2)');
  await markInUse(documents, 'Week 2');
  await forgetList(documents, 'Week 1');
  expect(await kept()).toEqual(['Old: cat', 'Week 2: owl!']);
});
