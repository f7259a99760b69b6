import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';

export interface WorkerFunction<Question, Answer> {
  readonly ask: (question: Question) => Promise<Answer>;
  readonly end: () => Promise<unknown>;
}

/** The function that a script exposes. Its thread starts with the first question, and again if it has died. */
export function workerFunction<Question, Answer>(script: URL): WorkerFunction<Question, Answer> {
  type Ask = WorkerFunction<Question, Answer>['ask'];
  let running: { readonly worker: Worker; readonly ask: Ask; readonly waiting: Set<(error: Error) => void> } | null =
    null;

  function start(): NonNullable<typeof running> {
    let cause: unknown;
    const worker = new Worker(script).on('error', (error) => (cause = error));
    const waiting = new Set<(error: Error) => void>();
    worker.on('exit', () => {
      running = null;
      for (const fail of waiting) fail(new Error("The computer's thread has ended.", { cause }));
    });
    return { worker, waiting, ask: wrap(nodeEndpoint(worker)) as unknown as Ask };
  }

  return {
    ask(question) {
      const { ask, waiting } = (running ??= start());
      return new Promise((resolve, reject) => {
        waiting.add(reject);
        void ask(question)
          .then(resolve, reject)
          .finally(() => waiting.delete(reject));
      });
    },
    end: async () => running?.worker.terminate(),
  };
}
