import { once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { Batch, Proof } from '@crosscade/ai/arena';
import { playBatch } from '@crosscade/ai/arena';

export interface ProofThread {
  readonly play: (batch: Batch) => Promise<Proof>;
  readonly end: () => Promise<unknown>;
}

/** It starts with its first batch, so there are never more threads than batches. */
export function workerThread(script: URL): ProofThread {
  let worker: Worker | undefined;
  return {
    async play(batch) {
      worker ??= new Worker(script);
      worker.postMessage(batch);
      const [proof] = (await once(worker, 'message')) as [Proof];
      return proof;
    },
    end: async () => worker?.terminate(),
  };
}

/** Keys and signals are heard between its batches. */
export const THIS_THREAD: ProofThread = { play: (batch) => nextTurn(batch).then(playBatch), end: nextTurn };
