import type { Batch, Proof } from '@crosscade/ai/proof';
import { NO_PROOF, runProof } from '@crosscade/ai/proof';
import { inWorker } from '../../../platform/worker.ts';
import BatchWorker from './batch.worker.ts?worker';

const MOST_WORKERS = 8;

/** One run of the proof, from the moment that it is made. */
export class ProofRun {
  readonly seed: string;
  readonly rounds: number;
  proof = $state.raw<Proof>(NO_PROOF);
  state = $state<'running' | 'finished' | 'stopped' | 'failed'>('running');
  readonly #ending = new AbortController();

  constructor(seed: string, rounds: number) {
    this.seed = seed;
    this.rounds = rounds;
    const { signal } = this.#ending;
    const cores = Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 1);
    const workers = Array.from({ length: cores }, () => inWorker<Batch, Proof>(BatchWorker, signal));
    runProof({ seed, rounds, workers, stop: signal, onProgress: (soFar) => (this.proof = soFar) }).then(
      () => this.#end('finished'),
      () => this.#end('failed'),
    );
  }

  /** Ends the workers at once. The rounds that they have handed in are kept. */
  stop(): void {
    this.#end('stopped');
  }

  #end(state: ProofRun['state']): void {
    if (this.state === 'running') this.state = state;
    this.#ending.abort();
  }
}
