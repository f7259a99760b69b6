import type { Readable, Writable } from 'node:stream';
import type { Clock } from '@crosscade/core/kernel';

export type Env = Readonly<Record<string, string | undefined>>;

/** All that the command takes from its process, so that a test can run it whole on streams of its own. */
export interface World {
  readonly stdin: Readable & { readonly isTTY?: boolean; setRawMode?(raw: boolean): unknown };
  readonly stdout: Writable & { readonly isTTY?: boolean };
  readonly stderr: Writable;
  readonly env: Env;
  readonly clock: Clock;
  /** Aborts when the process is asked to end. */
  readonly stop: AbortSignal;
  /** Puts a SIGINT to `objects` first, and lets it pass without stopping when that gives true. */
  beforeInterrupt?(objects: () => boolean): void;
  /** From now on, neither output that cannot be written nor a hang-up from elsewhere ends the process. */
  serveUnattended?(): void;
  /** The folder of the built web app. */
  readonly web: string;
  /** The built script of the proof's threads. Without one, the proof is played on this thread. */
  readonly proofWorker?: URL;
  /** The same for a lounge's computer players. */
  readonly computerWorker?: URL;
  /** The built script of the thread that serves ssh. Without one, there is no ssh. */
  readonly sshWorker?: URL;
  /** The most characters in a paste, where that is less than a word list may have. */
  readonly mostPasted?: number;
}

export const hasTerminal = ({ stdin, stdout }: World): boolean => stdin.isTTY === true && stdout.isTTY === true;

export const stopped = ({ stop }: World): Promise<void> =>
  new Promise((resolve) => (stop.aborted ? resolve() : stop.addEventListener('abort', () => resolve())));
