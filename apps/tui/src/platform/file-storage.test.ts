import { readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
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
  const keys = [...KEYS, ...KEYS.map((key) => `all/${key}`)];
  for (const [index, key] of keys.entries()) await storage.write(key, `text\n${index}`);
  for (const [index, key] of keys.entries()) expect(await storage.read(key)).toBe(`text\n${index}`);
  expect((await storage.keys('all')).sort()).toEqual(keys.slice(KEYS.length).sort());
  for (const name of readdirSync(join(folder, 'all'))) expect(name).toMatch(/^(?!con\.)[a-z\d%_-]{0,120}\.[a-z]+$/);
  expect(readdirSync(dirname(folder))).toEqual(['new']);
});

test('what several append at once is all there, each piece whole', async () => {
  const folder = temporaryFolder();
  const lines = Array.from({ length: 40 }, (_, index) => `${String(index).repeat(200)}\n`);
  await Promise.all(lines.map((line) => fileStorage(folder).append('history/ann', line)));
  expect((await fileStorage(folder).read('history/ann')).split(/(?<=\n)/).sort()).toEqual(lines.sort());
});

test('what was never written, or has been removed, is not there', async () => {
  const storage = fileStorage(join(temporaryFolder(), 'new'));
  expect(await storage.keys('match')).toEqual([]);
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
