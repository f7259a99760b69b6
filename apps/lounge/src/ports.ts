import { randomBytes, randomInt } from 'node:crypto';
import type { Clock, Rng } from '@crosscade/core/kernel';
import type { Logger } from 'pino';
import type { Limits } from './limits.ts';
import type { Store } from './store/store.ts';

export interface Ids {
  player(): string;
  token(): string;
  match(): string;
  /** Short, and with no character that could be read as another. */
  code(): string;
}

/** All that the lounge's parts take from the world. */
export interface Ports {
  readonly store: Store;
  /** Lounge time, which stands still while the lounge is down. */
  readonly clock: Clock;
  readonly rng: Rng;
  readonly ids: Ids;
  readonly limits: Limits;
  readonly log: Logger;
}

/** With no seed, there is none to leak. */
export const cryptoRng: Rng = { below: (bound) => randomInt(bound) };

const CODE_ALPHABET = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';
const CODE_LENGTH = 6;

const randomText = (bytes: number): string => randomBytes(bytes).toString('base64url');

export const randomIds: Ids = {
  player: () => randomText(9),
  token: () => randomText(24),
  // Ids in order of time keep the logs of the matches in play together in the database.
  match: () => `${Date.now().toString(36)}-${randomText(6)}`,
  code: () => Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join(''),
};

/** Its timers keep no process alive: the server's socket does that. */
export const processClock: Clock = {
  now: () => Math.floor(performance.now()),
  after(delay, task) {
    const timer = setTimeout(task, delay).unref();
    return () => clearTimeout(timer);
  },
};

/** A clock that carries on from an earlier run's last reading. */
export function clockFrom(reading: number, clock: Clock): Clock {
  const offset = reading - clock.now();
  return { now: () => clock.now() + offset, after: (delay, task) => clock.after(delay, task) };
}
