import { Worker } from 'node:worker_threads';
import type { Question, Thought } from '@crosscade/ai/think';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';

type Think = (question: Question) => Promise<Thought>;

export interface ComputerThread {
  readonly think: Think;
  readonly end: () => Promise<unknown>;
}

/** It starts with its first question, and again if it has died. Without a `script`, this thread does the thinking. */
export function computerThread(script: URL | undefined): ComputerThread {
  let running: {
    readonly worker: Worker;
    readonly think: Think;
    readonly waiting: Set<(error: Error) => void>;
  } | null = null;

  function start(url: URL): NonNullable<typeof running> {
    const worker = new Worker(url).on('error', () => undefined);
    const waiting = new Set<(error: Error) => void>();
    worker.on('exit', () => {
      running = null;
      for (const fail of waiting) fail(new Error("The computer's thread has ended."));
    });
    return { worker, waiting, think: wrap<Think>(nodeEndpoint(worker)) };
  }

  return {
    async think(question) {
      if (!script) return (await import('@crosscade/ai/think')).think(question);
      const { think, waiting } = (running ??= start(script));
      return new Promise((resolve, reject) => {
        waiting.add(reject);
        void think(question)
          .then(resolve, reject)
          .finally(() => waiting.delete(reject));
      });
    },
    end: async () => running?.worker.terminate(),
  };
}
