import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../testing/command.ts';
import { fileStorage } from './file-storage.ts';

const KEYS = [
  'a',
  'A',
  'a/b',
  'a_b',
  'a%2fb',
  '',
  '..',
  '../up',
  'con',
  'token/http://h:7/ zoë 😀',
  '\ud800',
  'é'.repeat(900),
];

test('any text is a key, and no two keys share a file on any disk', async () => {
  const folder = join(temporaryFolder(), 'new');
  const storage = fileStorage(folder);
  for (const [index, key] of KEYS.entries()) await storage.write(key, `text\n${index}`);
  for (const [index, key] of KEYS.entries()) expect(await storage.read(key)).toBe(`text\n${index}`);
  expect((await storage.keys()).sort()).toEqual([...KEYS].sort());
  for (const name of readdirSync(folder)) expect(name).toMatch(/^(?!con\.)[a-z\d%_-]{0,120}\.[a-z]+$/);
});

test('what was never written, or has been removed, is not there', async () => {
  const storage = fileStorage(join(temporaryFolder(), 'new'));
  expect(await storage.keys()).toEqual([]);
  await storage.remove('settings');
  await storage.write('settings', '{}');
  await storage.remove('settings');
  expect(await storage.read('settings')).toBeNull();
});

test.skipIf(process.platform === 'win32')('only their owner can read the files', async () => {
  const folder = join(temporaryFolder(), 'new');
  await fileStorage(folder).write('token', 'secret');
  expect(statSync(folder).mode & 0o077).toBe(0);
  expect(statSync(join(folder, 'token.json')).mode & 0o077).toBe(0);
});
