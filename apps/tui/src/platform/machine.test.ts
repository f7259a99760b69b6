import { expect, onTestFinished, test, vi } from 'vitest';

test('a thread that is sealed for visitors reaches no file, shell or socket', async () => {
  // The seal is for good, so it goes on copies of the modules that no other test gets.
  vi.resetModules();
  onTestFinished(() => void vi.resetModules());
  (await import('./machine.ts')).sealMachine();
  const reaches = [
    async () => (await import('./input-file.ts')).bytesOf('', { what: 'list', most: 1, remedy: '' }),
    async () => (await import('./output-file.ts')).checkWritable('', {}),
    async () => (await import('./output-file.ts')).writeWhole('', '', {}),
    async () => (await import('./folders.ts')).userFolders({}),
    async () => (await import('./shell-command.ts')).runInShell('', { env: {} }),
    async () => (await import('./dial.ts')).dial('', {}),
  ];
  for (const reach of reaches) await expect(reach()).rejects.toThrow('has reached for the machine');
});
