import { mkdir, open, readdir, readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { StoragePort } from '@crosscade/client';

const LONGEST_STEM = 120;
const SPELLED = '.json';
/** A key too long to be spelled in a file's name is hashed there, and spelled on the file's first line. */
const HASHED = '.keyed';

const WINDOWS_DEVICE = /^(?=(con|prn|aux|nul|com\d|lpt\d)$)./;

function escaped(unit: string): string {
  const hex = unit.charCodeAt(0).toString(16);
  return hex.length <= 2 ? `%${hex.padStart(2, '0')}` : `%u${hex.padStart(4, '0')}`;
}

/** Capitals are escaped too, since many disks cannot tell them from small letters. */
const spelled = (key: string): string =>
  key
    .replace(/[^a-z\d/-]/g, escaped)
    .replaceAll('/', '_')
    .replace(WINDOWS_DEVICE, escaped);

const unspelled = (stem: string): string =>
  stem
    .replaceAll('_', '/')
    .replace(/%(u[\da-f]{4}|[\da-f]{2})/g, (_escape, hex: string) =>
      String.fromCharCode(parseInt(hex.replace('u', ''), 16)),
    );

/** What comes before a key's first slash is a folder, so that listing a few keys never lists a whole history. */
async function fileFor(key: string): Promise<{ readonly name: string; readonly header: string }> {
  const [, folder = '', rest = key] = /^([^/]{1,20})\/(.*)$/s.exec(key) ?? [];
  const stem = spelled(rest);
  if (stem.length <= LONGEST_STEM) return { name: join(spelled(folder), stem + SPELLED), header: '' };
  const { createHash } = await import('node:crypto');
  return { name: join(spelled(folder), createHash('sha256').update(stem).digest('hex') + HASHED), header: `${stem}\n` };
}

function nullIfMissing(error: NodeJS.ErrnoException): null {
  if (error.code === 'ENOENT') return null;
  throw error;
}

/** One file for each key. Only their owner may read them, since some hold lounge tokens. */
export function fileStorage(folder: string): StoragePort {
  const textOf = (name: string): Promise<string | null> => readFile(join(folder, name), 'utf8').catch(nullIfMissing);

  async function keysIn(section: string, name: string): Promise<string[]> {
    if (name.endsWith(SPELLED)) return [unspelled(name.slice(0, -SPELLED.length))];
    const text = name.endsWith(HASHED) ? await textOf(join(section, name)) : null;
    return text?.split('\n', 1).map(unspelled) ?? [];
  }

  async function placeFor(key: string): Promise<{ readonly path: string; readonly header: string }> {
    const { name, header } = await fileFor(key);
    await mkdir(dirname(join(folder, name)), { recursive: true, mode: 0o700 });
    return { path: join(folder, name), header };
  }

  async function keysUnder(section: string): Promise<string[]> {
    const names = (await readdir(join(folder, section)).catch(nullIfMissing)) ?? [];
    const rests = (await Promise.all(names.map((name) => keysIn(section, name)))).flat();
    return section === '' ? rests : rests.map((rest) => `${unspelled(section)}/${rest}`);
  }

  return {
    async read(key) {
      const { name, header } = await fileFor(key);
      return (await textOf(name))?.slice(header.length) ?? null;
    },
    async write(key, text) {
      const { path, header } = await placeFor(key);
      const { writeAtomically } = await import('./write-atomically.ts');
      await writeAtomically(path, header + text, { mode: 0o600 });
    },
    async append(key, text) {
      const { path, header } = await placeFor(key);
      if (header !== '') throw new Error("a journal's key is too long");
      const file = await open(path, 'a', 0o600);
      try {
        await file.appendFile(text);
        await file.datasync();
      } finally {
        await file.close();
      }
    },
    remove: async (key) => rm(join(folder, (await fileFor(key)).name), { force: true }),
    keys: (prefix) => keysUnder(spelled(prefix)),
    async everyKey() {
      const entries = (await readdir(folder, { withFileTypes: true }).catch(nullIfMissing)) ?? [];
      const sections = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
      return (await Promise.all(['', ...sections].map(keysUnder))).flat();
    },
  };
}
