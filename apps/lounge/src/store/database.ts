import type { Kysely } from 'kysely';
import type { Health } from './health.ts';
import type { Tables } from './tables.ts';

export type Sql = Kysely<Tables>;

export type EventRow = readonly [match: string, seq: number, stamp: number, at: number, event: string];

/** For one node, or without one for all, the sender included. */
export interface Letter {
  readonly to?: string;
  readonly text: string;
}

/** Carries letters between nodes, in the order sent. What is sent during an outage is lost. */
export interface Wire {
  /** How many nodes there are. The database is given about as many commits a second by all of them as by one. */
  nodes: number;
  listen(node: string, heard: (text: string) => void): Promise<void>;
  send(letters: readonly Letter[]): Promise<void>;
}

export interface Database {
  readonly health: Health;
  readonly wire: Wire | null;
  readonly read: Sql;
  /** `work` must await nothing but its own queries, since SQLite runs it inside a commit that it shares with others. `batch` is what it writes, if that is many things. */
  write<T>(work: (sql: Sql) => Promise<T>, batch?: readonly unknown[]): Promise<T>;
  /** One event alone, which is nearly every write, so each database has its own quick way. False on a conflict. */
  addEvent(row: EventRow): Promise<boolean>;
  /** Clears what has been deleted out of the journal too, where that is the lounge's to do. */
  scrub?(): Promise<void>;
  close(): Promise<void>;
}

/** A write that waits for its commit. */
export interface Waiting<Work> {
  readonly work: Work;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

const AT_ONCE = 200;

/** Splits a list into parts that one statement can take. */
export const inParts = <T>(items: readonly T[]): T[][] =>
  Array.from({ length: Math.ceil(items.length / AT_ONCE) }, (_, part) =>
    items.slice(part * AT_ONCE, (part + 1) * AT_ONCE),
  );

export const readInParts = async <T, Row>(items: readonly T[], read: (part: T[]) => Promise<Row[]>): Promise<Row[]> =>
  items.length === 0 ? [] : (await Promise.all(inParts(items).map(read))).flat();

/** A damaged row reads as nothing, so that the rest of the lounge goes on. */
export function fromJson(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? 'null');
  } catch {
    return null;
  }
}

export const causeOf = (error: unknown): string =>
  error instanceof AggregateError ? causeOf(error.errors[0]) : error instanceof Error ? error.message : String(error);
