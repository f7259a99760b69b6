import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { piped, RunningCommand, temporaryFolder } from '../../../testing/command.ts';
import { Seat } from '../../../testing/seat.ts';

function workingFolder(): string {
  const folder = temporaryFolder();
  const cwd = vi.spyOn(process, 'cwd').mockReturnValue(folder);
  onTestFinished(() => cwd.mockRestore());
  return folder;
}

/** How many rounds each row of a proof's file adds up to. */
function roundsIn(path: string): number[] {
  const rows = readFileSync(path, 'utf8').trim().split('\n').slice(1);
  return rows.map((row) => row.split(',')).map(([, first, , second]) => Number(first) + Number(second));
}

test('the command prints a seed of its own choice, and that seed gives the same results again', async () => {
  const out = join(temporaryFolder(), 'scores.tsv');
  const args = ['proof', '--rounds', '2', '--out', out, '--separator', 'tab'];
  const first = await piped(args);
  const again = await piped([...args, '--seed', await first.prints(/^Seed: (\w+)$/m)]);
  expect(again.output).toBe(first.output);
  expect(first.output).toMatch(/Medium v Beginner +[#.]+ +\d+% \(\d+–\d+%\)[^]*Expert +#[#.]+ +[\d.]+ shots/);
  expect(first.errors).toBe('');
  expect(readFileSync(out, 'utf8')).toMatch(/^AI Name\tscore\tAI Name2\tscore2\nAI Beginner\t\d\tAI Medium\t\d\n/);
});

test.each(['--rounds 0', '--rounds 1000001', '--workers 0', '--separator ab', '--separator "'])(
  '%s is wrong usage',
  async (flag) => {
    const { exitCode, errors } = await piped(`proof ${flag}`);
    expect([await exitCode, errors]).toEqual([2, expect.stringContaining(`give ${flag.split(' ')[0]}`)]);
  },
);

test('a file that cannot be written is reported before the run', async () => {
  const { exitCode, errors, output } = await piped(['proof', '--rounds', '1000000', '--out', temporaryFolder()]);
  expect([await exitCode, errors, output]).toEqual([1, expect.stringContaining('it is a folder'), '']);
});

test('stopped before any round, it leaves an old file alone', async () => {
  const out = join(temporaryFolder(), 'ai_proof.csv');
  writeFileSync(out, 'old');
  expect(await new RunningCommand(['proof', '--out', out]).stop()).toBe(1);
  expect(readFileSync(out, 'utf8')).toBe('old');
});

test('from the menu, Esc stops it and saves the results so far', async () => {
  const folder = workingFolder();
  const ann = new Seat('');
  for (const label of ['AI proof', '100,000', 'Run']) await ann.click(label);
  await ann.sees('Expert v Hard');
  ann.press('escape');
  const rounds = Number(await ann.sees(/Stopped: (\d+) of 100,000 rounds[^]*Saved/));
  expect(roundsIn(join(folder, 'ai_proof.csv'))).toEqual([rounds, rounds, rounds, rounds]);
  ann.press('escape');
  await ann.sees('Now what would you like to do?');
});

test('the plain menu runs it too', async () => {
  const folder = workingFolder();
  const { output } = await piped('', ['proof many', 'proof 1']);
  expect(output).toMatch(/from 1 to 1,000,000 rounds[^]*Played 1 round [^]*^Saved /m);
  expect(readdirSync(folder)).toEqual(['ai_proof.csv']);
});
