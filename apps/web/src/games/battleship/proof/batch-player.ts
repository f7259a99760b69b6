import type { Batch, Proof } from '@crosscade/ai/arena';
import BatchWorker from './batch.worker.ts?worker';

/** Plays one batch at a time in a worker of its own, which lives until `ended`. */
export function batchPlayer(ended: AbortSignal): (batch: Batch) => Promise<Proof> {
  let worker: Worker | undefined;
  ended.addEventListener('abort', () => worker?.terminate());
  return (batch) =>
    new Promise((resolve, reject) => {
      // A short proof has fewer batches than the device has cores.
      worker ??= new BatchWorker();
      worker.onmessage = ({ data }: MessageEvent<Proof>) => resolve(data);
      worker.onerror = () => reject(new Error('A worker of the proof failed.'));
      worker.postMessage(batch);
    });
}
