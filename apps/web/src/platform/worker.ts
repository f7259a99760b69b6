import { wrap } from 'comlink';

/** The function that a worker exposes, for one call at a time. The worker lives from the first call until `ended`. */
export function inWorker<Input, Output>(
  Script: new () => Worker,
  ended: AbortSignal,
): (input: Input) => Promise<Output> {
  let worker: Worker | undefined;
  let remote: ((input: Input) => Promise<Output>) | undefined;
  ended.addEventListener('abort', () => worker?.terminate());
  return (input) =>
    new Promise((resolve, reject) => {
      worker ??= new Script();
      // Comlink would wait for ever on a script that cannot be loaded.
      worker.onerror = () => reject(new Error('A worker failed.'));
      remote ??= wrap(worker) as NonNullable<typeof remote>;
      remote(input).then(resolve, reject);
    });
}
