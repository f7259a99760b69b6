import type { Proof } from '@crosscade/ai/proof';
import { MOST_ARENA_ROUNDS, PROOF_ROUNDS } from '@crosscade/ai/proof';
import { grouped } from '@crosscade/client';
import { progressOf, PROOF_FILE } from '@crosscade/client/battleship/proof-report';
import type { Result } from '@crosscade/core/kernel';
import { printable } from '@crosscade/core/protocol';
import { UsageError } from '../../../commands/arguments.ts';
import type { World } from '../../../platform/world.ts';
import { reportLines, textBar } from './report.ts';
import { conductProof, freshSeed } from './run.ts';

export interface ProofFlags {
  readonly rounds?: number;
  readonly seed?: string;
  readonly out?: string;
  readonly force?: true;
  readonly separator?: string;
  readonly workers?: number;
}

const MOST_WORKERS = 256;
const BAR_WIDTH = 30;

function checkRange(flag: string, value: number | undefined, most: number): void {
  if (value !== undefined && (value < 1 || value > most))
    throw new UsageError(`${value} is out of range: give ${flag} a number from 1 to ${grouped(most)}.`);
}

/** A quote or a line break has a meaning of its own in a CSV file. */
function separatorIn(text: string): string {
  if (/^(tab|\\t)$/i.test(text)) return '\t';
  if (/^[^"\r\n]$/u.test(text)) return text;
  throw new UsageError(`"${text}" cannot part the fields: give --separator one character such as ";", or "tab".`);
}

/** Runs the AI proof, prints its results and writes its file. */
export async function proof(world: World, flags: ProofFlags): Promise<Result<unknown>> {
  const { stdout, stderr, stop } = world;
  const { rounds = PROOF_ROUNDS, seed = freshSeed(), out = PROOF_FILE, force = false, workers } = flags;
  checkRange('--rounds', rounds, MOST_ARENA_ROUNDS);
  checkRange('--workers', workers, MOST_WORKERS);
  const separator = separatorIn(flags.separator ?? ',');
  let bar = '';
  const showBar = (text: string): void => {
    if ('isTTY' in stderr && stderr.isTTY) stderr.write(`\r${text.padEnd(bar.length)}\r`);
    bar = text;
  };
  const onProgress = ({ rounds: played }: Proof): void =>
    showBar(`[${textBar(played / rounds, BAR_WIDTH)}] ${progressOf(played, rounds)}`);
  const remedy = 'give --out another file';
  const outcome = await conductProof(world, { seed, rounds, out, force, remedy, separator, workers, stop, onProgress });
  // The terminal's own echo of Ctrl+C may lie on the bar, and goes with it.
  if (bar !== '') showBar('');
  const lines = outcome.proof ? [`Seed: ${seed}`, ...reportLines(outcome.proof, rounds)] : [];
  for (const line of [...lines, ...(outcome.saved.ok ? [`Saved ${out}`] : [])]) stdout.write(`${printable(line)}\n`);
  return outcome.saved;
}
