import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { crosscade, temporaryFolder } from './processes.ts';

async function proofWith(workers) {
  const cwd = temporaryFolder();
  const ending = await crosscade(['proof', '--rounds', '25', '--seed', '7', '--workers', workers], { cwd }).ended;
  return { ...ending, file: readFileSync(join(cwd, 'ai_proof.csv')) };
}

test('one seed gives one proof, byte for byte, on one thread and on three', async () => {
  const [one, three] = await Promise.all(['1', '3'].map(proofWith));
  expect(one).toMatchObject({ code: 0, stderr: '', stdout: expect.stringContaining('Played 25 rounds') });
  expect(three).toEqual(one);
});
