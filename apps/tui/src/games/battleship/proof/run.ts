import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Batch, Proof, ProofRun } from '@crosscade/ai/proof';
import { playBatch, runProof } from '@crosscade/ai/proof';
import { PROOF_FILE, proofCsv } from '@crosscade/client/battleship/proof-report';
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import type { Output } from '../../../platform/output-file.ts';
import { checkWritable, writeWhole } from '../../../platform/output-file.ts';
import type { WorkerFunction } from '../../../platform/worker-function.ts';
import { workerFunction } from '../../../platform/worker-function.ts';
import type { World } from '../../../platform/world.ts';

interface ProofOrder extends Omit<ProofRun, 'workers'>, Pick<Output, 'force' | 'remedy'> {
  readonly out: string;
  readonly separator?: string;
  readonly workers?: number;
}

interface ProofOutcome {
  /** Null when no round was played. */
  readonly proof: Proof | null;
  readonly saved: Result<void>;
}

const SCORES_FILE = { name: "a proof's scores", start: /^"?AI Name"?."?score"?."?AI Name2/u };

/** Keys and signals are heard between its batches. */
const THIS_THREAD: WorkerFunction<Batch, Proof> = { ask: (batch) => nextTurn(batch).then(playBatch), end: nextTurn };

/** Short enough to type again. */
export const freshSeed = (): string => crypto.randomUUID().slice(0, 8);

/** Plays the proof, or as much as it can before it is stopped, and writes its file. */
export async function conductProof({ proofWorker }: World, order: ProofOrder): Promise<ProofOutcome> {
  const { out, force, remedy, separator, workers = availableParallelism() } = order;
  const output = { kind: SCORES_FILE, force, remedy };
  const writable = await checkWritable(out, output);
  if (!writable.ok) return { proof: null, saved: writable };
  const threads = proofWorker
    ? Array.from({ length: workers }, () => workerFunction<Batch, Proof>(proofWorker))
    : [THIS_THREAD];
  try {
    const proof = await runProof({ ...order, workers: threads.map(({ ask }) => ask) });
    if (proof.rounds > 0) return { proof, saved: await writeWhole(out, proofCsv(proof, separator), output) };
    return { proof: null, saved: refuse('Stopped before a round was over, so nothing is written: run it again.') };
  } finally {
    await Promise.all(threads.map(({ end }) => end()));
  }
}

interface ProofHere {
  readonly proof: Proof | null;
  /** A sentence on what became of the file. */
  readonly saved: Result<string>;
}

/** The proof as the menus run it, into the working directory. */
export async function proveHere(world: World, order: Omit<ProofOrder, 'out'>): Promise<ProofHere> {
  const out = resolve(PROOF_FILE);
  // A menu has no flags, so the remedy must name the command that has.
  const remedy = 'give "crosscade proof --out" another file';
  const { proof, saved } = await conductProof(world, { ...order, out, remedy });
  return { proof, saved: saved.ok ? ok(`Saved ${out}`) : saved };
}
