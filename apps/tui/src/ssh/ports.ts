// What the lounge's thread and the visitors' thread know of each other.
import type { MessagePort } from 'node:worker_threads';
import type { Result } from '@crosscade/core/kernel';

export type SshLimits = Readonly<
  Record<
    | 'sshSessions'
    | 'sshSessionsPerAddress'
    | 'sshColumns'
    | 'sshRows'
    | 'sshLoginSeconds'
    | 'sshIdleSeconds'
    | 'sshPasteCharacters'
    | 'sshStoredBytes'
    | 'unsentBytes',
    number
  >
>;

/** The lounge's `VisitorDesk`. `visitor` is the hash of a public key. */
export interface Desk {
  limits(): SshLimits;
  hostKey(fresh: string): Promise<Result<string>>;
  connect(port: MessagePort, address: string): Result<void> | Promise<Result<void>>;
  preview(code: string): Promise<string>;
  log(level: 'info' | 'error', event: string, details: object): unknown;
  read(visitor: string, key: string): Promise<Result<string | null>>;
  keys(visitor: string, folder: string): Promise<Result<string[]>>;
  remove(visitor: string, key: string): Promise<Result<void>>;
  put(visitor: string, key: string, text: string, how: 'replace' | 'append'): Promise<Result<void>>;
}

/** A desk as another thread reaches it, whose limits are asked for only once. */
export type RemoteDesk = Omit<Desk, 'limits'>;

/** Where the lounge is. It changes when its host opens it to the network. */
export interface LoungeAddresses {
  readonly lan: boolean;
  readonly url: string;
  readonly localUrl: string;
}

export interface Listening {
  readonly port: number;
  readonly fingerprint: string;
}

export interface SshServer {
  /** Called again, it moves to other interfaces and disturbs nobody. */
  listen(port: number, lounge: LoungeAddresses): Promise<Result<Listening>>;
  ping(): Promise<void>;
  /** Resolves once every visitor has been disconnected. */
  close(): Promise<void>;
}

export interface SshWorkerData {
  readonly desk: MessagePort;
  readonly limits: SshLimits;
}
