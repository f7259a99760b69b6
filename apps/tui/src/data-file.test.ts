import { cpSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DocumentStore } from '@crosscade/client';
import { expect, test } from 'vitest';
import { fileStorage } from './platform/file-storage.ts';
import { piped, temporaryFolder } from './testing/command.ts';

const RELEASED = new URL('../../../fixtures/format-1/player', import.meta.url);

const kept = (home) => new DocumentStore(fileStorage(join(home, 'player'))).everything();

test('all that a released version stored moves to another device, in a file for its owner alone', async () => {
  const [from, to, file] = [temporaryFolder(), temporaryFolder(), join(temporaryFolder(), 'all.json')];
  cpSync(RELEASED, join(from, 'player'), { recursive: true });
  const at = (home) => ({ env: { CROSSCADE_HOME: home } });
  expect((await piped(['export', file], [], at(from))).output).toContain('keep it to yourself');
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect((await piped('--plain', [`import ${file}`], at(to))).output).toContain('Imported, beside');
  const stats = async (home) => (await piped('stats', [], at(home))).output;
  expect(await stats(to)).toContain('The last matches');
  expect(await stats(to)).toBe(await stats(from));
  const others = async (home) => [...(await kept(home))].filter(([key]) => !/^(settings|word-list)/.test(key)).sort();
  expect(await others(to)).toEqual(await others(from));
});

test('an export replaces no other kind of file, and an import refuses one', async () => {
  const file = join(temporaryFolder(), 'notes.txt');
  writeFileSync(file, 'my notes');
  expect((await piped(['export', file])).errors).toContain(
    'is not an export: name another file, or replace it with --force.',
  );
  // The menu has no flags to suggest.
  expect((await piped('--plain', [`export ${file}`])).output).toContain('is not an export: name another file.');
  expect((await piped(['import', file])).errors).toContain('not a whole export');
  expect(readFileSync(file, 'utf8')).toBe('my notes');
});
