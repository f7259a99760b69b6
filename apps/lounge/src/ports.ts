import type { Question, Thought } from '@crosscade/ai/think';
import type { Clock, Millis, Rng } from '@crosscade/core/kernel';
import type { Logger } from 'pino';
import type { Peers } from './cluster/peers.ts';
import type { Limits } from './limits.ts';
import type { Ids } from './secrets.ts';
import type { Store } from './store/store.ts';

/** All that the lounge's parts take from the world. */
export interface Ports {
  readonly store: Store;
  readonly peers: Peers;
  readonly clock: Clock;
  /** Lounge time, by which matches are played. It stands still while the lounge is down. */
  readonly time: Clock;
  /** Milliseconds since 1970. */
  readonly date: () => Millis;
  readonly rng: Rng;
  readonly ids: Ids;
  readonly limits: Limits;
  readonly log: Logger;
  /** The computer's next move, which takes none of the event loop's time. */
  readonly think: (question: Question) => Promise<Thought>;
}

/** Its timers keep no process alive: the server's socket does that. */
export const processClock: Clock = {
  now: () => Math.floor(performance.now()),
  after(delay, task) {
    const timer = setTimeout(task, delay).unref();
    return () => clearTimeout(timer);
  },
};
