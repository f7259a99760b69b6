import type { StoragePort } from '../client/index.ts';

export const memoryStorage = (texts = new Map<string, string>()): StoragePort => ({
  read: (key) => Promise.resolve(texts.get(key) ?? null),
  write: (key, text) => Promise.resolve(void texts.set(key, text)),
  remove: (key) => Promise.resolve(void texts.delete(key)),
  keys: () => Promise.resolve([...texts.keys()]),
});
