import type { StoragePort } from '@crosscade/client';
import type { UseStore } from 'idb-keyval';
import { createStore, del, get, keys, promisifyRequest, set, update } from 'idb-keyval';

/** `0` comes next after the slash. */
const within = (folder: string): IDBKeyRange => IDBKeyRange.bound(`${folder}/`, `${folder}0`, false, true);

/** Where IndexedDB is blocked, even opening it throws. Each method is `async` to turn that into a rejection. */
export function browserStorage(): StoragePort {
  // Players' browsers hold their data under these names.
  const documents = createStore('crosscade', 'shelf');
  const store: UseStore = (mode, task) => {
    // Its absence would reach the player as a TypeError about undefined.
    if (!('indexedDB' in globalThis && indexedDB)) throw new Error('this browser allows no storage here.');
    return documents(mode, task);
  };
  return {
    read: async (key) => (await get<string>(key, store)) ?? null,
    write: async (key, text) => set(key, text, store),
    // One transaction reads and writes, so another tab's addition comes wholly before it or after.
    append: async (key, text) => update<string>(key, (before = '') => before + text, store),
    remove: async (key) => del(key, store),
    keys: async (folder) =>
      store('readonly', (all) => promisifyRequest(all.getAllKeys(within(folder)))) as Promise<string[]>,
    everyKey: async () => keys<string>(store),
  };
}
