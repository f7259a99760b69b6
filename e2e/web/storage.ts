import { expect } from 'vitest';

/** Pass it to `visit` for a browser that stores nothing. */
export const WITHOUT_STORAGE = {
  prepare: (page) => page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined })),
};

/** Calls a method of the object store behind a page's documents. */
const onShelf = (page, method, ...args) =>
  page.evaluate(
    async ([method, args]) => {
      const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
      const database = await result(indexedDB.open('crosscade'));
      const documents = database.transaction('shelf', 'readwrite').objectStore('shelf');
      return result(documents[method](...args));
    },
    [method, args],
  );

export const store = (page, key, data) => onShelf(page, 'put', JSON.stringify({ format: 1, data }), key);

/** Waits for this text to be stored, so that a reload cannot overtake the write. */
export const untilStored = (page, text) =>
  expect.poll(async () => (await onShelf(page, 'getAll')).join()).toMatch(text);

export const storeText = (page, key, text) => onShelf(page, 'put', text, key);

/** Every document, by key. */
export async function storedTexts(page) {
  const keys = await onShelf(page, 'getAllKeys');
  return Object.fromEntries(await Promise.all(keys.map(async (key) => [key, await onShelf(page, 'get', key)])));
}
