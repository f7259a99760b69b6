import type { StoragePort } from '@crosscade/client';
import type { Result } from '@crosscade/core/kernel';
import type { RemoteDesk } from './ports.ts';

/** A session holds in memory what is not in the database: all of a guest's, and what did not fit of anybody's. */
const MOST_HELD = 2 * 1024 * 1024;

const TOO_MUCH_HELD = 'This session holds more than can be kept for it, so it has ended.';

async function valueOf<T>(answer: Promise<Result<T>>): Promise<T> {
  const result = await answer;
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}

function inDatabase(desk: RemoteDesk, visitor: string): StoragePort {
  return {
    read: (key) => valueOf(desk.read(visitor, key)),
    write: (key, text) => valueOf(desk.put(visitor, key, text, 'replace')),
    append: (key, text) => valueOf(desk.put(visitor, key, text, 'append')),
    remove: (key) => valueOf(desk.remove(visitor, key)),
    keys: (folder) => valueOf(desk.keys(visitor, folder)),
  };
}

/** A visitor's place in the lounge's database, or for a guest one that ends with the session. */
export function visitorStorage(
  desk: RemoteDesk,
  visitor: string | null,
  overLimit: (reason: string) => void,
): StoragePort {
  const held = new Map<string, string>();
  let size = 0;

  function hold(key: string, text: string | null): Promise<void> {
    size += (text?.length ?? 0) - (held.get(key)?.length ?? 0);
    if (text === null) held.delete(key);
    else held.set(key, text);
    if (size > MOST_HELD) overLimit(TOO_MUCH_HELD);
    return Promise.resolve();
  }

  if (visitor === null)
    return {
      read: (key) => Promise.resolve(held.get(key) ?? null),
      write: hold,
      append: (key, text) => hold(key, (held.get(key) ?? '') + text),
      remove: (key) => hold(key, null),
      keys: (folder) => Promise.resolve([...held.keys()].filter((key) => key.startsWith(`${folder}/`))),
    };

  // The arcade keeps what it could not store, to try again, so that is counted here.
  const stored = inDatabase(desk, visitor);
  const counted =
    (how: 'write' | 'append') =>
    async (key: string, text: string): Promise<void> => {
      try {
        await stored[how](key, text);
        await hold(key, null);
      } catch (error) {
        await hold(key, text);
        throw error;
      }
    };
  return { ...stored, write: counted('write'), append: counted('append') };
}
