import { setImmediate as nextTurn } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { Batch, Proof } from '@crosscade/ai/proof';
import { playBatch } from '@crosscade/ai/proof';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';

export interface ProofThread {
  readonly play: (batch: Batch) => Promise<Proof>;
  readonly end: () => Promise<unknown>;
}

/** It starts with its first batch, so there are never more threads than batches. */
export function workerThread(script: URL): ProofThread {
  let worker: Worker | undefined;
  let remote: ProofThread['play'] | undefined;
  return {
    play(batch) {
      remote ??= wrap<typeof playBatch>(nodeEndpoint((worker = new Worker(script))));
      return remote(batch);
    },
    end: async () => worker?.terminate(),
  };
}

/** Keys and signals are heard between its batches. */
export const THIS_THREAD: ProofThread = { play: (batch) => nextTurn(batch).then(playBatch), end: nextTurn };
