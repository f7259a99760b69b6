import type { StoragePort } from '@crosscade/core/client';
import { createStore, del, get, keys, set } from 'idb-keyval';

/** Where IndexedDB is blocked, even opening it throws. Each method is `async` to turn that into a rejection. */
export function browserStorage(): StoragePort {
  const store = createStore('crosscade', 'shelf');
  return {
    read: async (key) => (await get<string>(key, store)) ?? null,
    write: async (key, text) => set(key, text, store),
    remove: async (key) => del(key, store),
    keys: async () => keys<string>(store),
  };
}
