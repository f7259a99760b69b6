import fs from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { temporaryFolder } from '../testing/command.ts';
import { fileStorage } from './file-storage.ts';

function refuseRenames(code, times) {
  const rename = vi.spyOn(fs, 'rename');
  onTestFinished(() => rename.mockRestore());
  for (let time = 0; time < times; time++)
    rename.mockImplementationOnce((_from, _to, done) =>
      done(Object.assign(new Error(code), { code, syscall: 'rename' })),
    );
}

test('a save outlasts a scanner that holds its file, and leaves nothing else behind', async () => {
  const folder = temporaryFolder();
  await fileStorage(folder).write('settings', 'old');
  refuseRenames('EPERM', 3);
  await fileStorage(folder).write('settings', 'new');
  expect([fs.readdirSync(folder), fs.readFileSync(join(folder, 'settings.json'), 'utf8')]).toEqual([
    ['settings.json'],
    'new',
  ]);
});

test('any other fault is reported at once, with the old text intact', async () => {
  const storage = fileStorage(temporaryFolder());
  await storage.write('settings', 'old');
  refuseRenames('EROFS', 1);
  await expect(storage.write('settings', 'new')).rejects.toThrow('EROFS');
  expect(await storage.read('settings')).toBe('old');
});
