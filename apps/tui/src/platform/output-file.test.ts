import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { piped, temporaryFolder } from '../testing/command.ts';

const REPLAY = fileURLToPath(new URL('../../../../fixtures/format-1/replays/tictactoe.json', import.meta.url));

test.each([
  [['replay', REPLAY, '--export']],
  [['arena', 'easy', 'medium', '--rounds', '2', '--out']],
  [['proof', '--rounds', '2', '--out']],
])('%j replaces a file of its own kind, and any other only with --force', async (command) => {
  const file = join(temporaryFolder(), 'thesis.json');
  const run = (...more) => piped([...command, file, ...more]);
  writeFileSync(file, '{"chapter":1}');
  expect((await run()).errors).toMatch(/is there already, and is not .*--force/);
  expect(readFileSync(file, 'utf8')).toBe('{"chapter":1}');
  expect([await (await run('--force')).exitCode, await (await run()).exitCode]).toEqual([0, 0]);
  expect(readFileSync(file, 'utf8')).not.toContain('chapter');
});
