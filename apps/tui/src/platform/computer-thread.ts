import type { Question, Thought } from '@crosscade/ai/think';
import { workerFunction } from './worker-function.ts';

export interface ComputerThread {
  readonly think: (question: Question) => Promise<Thought>;
  readonly end: () => Promise<unknown>;
}

/** Without a `script`, this thread does the thinking. */
export function computerThread(script: URL | undefined): ComputerThread {
  const thread = script && workerFunction<Question, Thought>(script);
  return {
    think: thread?.ask ?? (async (question) => (await import('@crosscade/ai/think')).think(question)),
    end: async () => thread?.end(),
  };
}
