import type { StoragePort } from '../index.ts';

export const memoryStorage = (texts = new Map<string, string>()): StoragePort => ({
  read: (key) => Promise.resolve(texts.get(key) ?? null),
  write: (key, text) => Promise.resolve(void texts.set(key, text)),
  append: (key, text) => Promise.resolve(void texts.set(key, (texts.get(key) ?? '') + text)),
  remove: (key) => Promise.resolve(void texts.delete(key)),
  keys: (folder) => Promise.resolve([...texts.keys()].filter((key) => key.startsWith(`${folder}/`))),
  everyKey: () => Promise.resolve([...texts.keys()]),
});
