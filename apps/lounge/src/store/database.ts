import type { Health } from './health.ts';

/** libsql aborts the whole process when it is given a boolean, so nothing else may be bound. */
export type Value = string | number | null;

/** SQL that SQLite and PostgreSQL both read, with a `?` for each value. */
export interface Statement {
  readonly sql: string;
  readonly values: readonly Value[];
  /** Whether its answer is its rows, rather than how many it changed. */
  readonly selects: boolean;
}

/**
 * The steps of one transaction. As a generator it is written once for both databases: SQLite runs it without a pause,
 * among the others of its group commit, and PostgreSQL waits for each answer.
 */
export type Transaction<T> = Generator<Statement, T, unknown>;

export function* change(sql: string, ...values: Value[]): Transaction<number> {
  return (yield { sql, values, selects: false }) as number;
}

export function* select<Row>(sql: string, ...values: Value[]): Transaction<Row[]> {
  return (yield { sql, values, selects: true }) as Row[];
}

export type EventRow = readonly [match: string, seq: number, stamp: number, at: number, event: string];

export const ADD_EVENT = 'INSERT INTO events VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING';

/** Carries text to every node, the sender included, in the order sent. What is sent during an outage is lost. */
export interface Wire {
  listen(heard: (text: string) => void): void;
  send(text: string): Promise<void>;
}

export interface Database {
  readonly health: Health;
  readonly wire: Wire | null;
  read<Row>(sql: string, ...values: Value[]): Promise<Row[]>;
  /** For a query with at most one row. */
  find<Row>(sql: string, ...values: Value[]): Promise<Row | null>;
  write<T>(transaction: Transaction<T>): Promise<T>;
  /** `ADD_EVENT` alone, which is nearly every write, so each database has its own quick way. False on a conflict. */
  addEvent(row: EventRow): Promise<boolean>;
  close(): Promise<void>;
}

const AT_ONCE = 200;

/** Splits a list into parts that one statement can take, each with its `?, ?, …`. */
export function inParts<T>(items: readonly T[], mark = '?'): { readonly part: T[]; readonly marks: string }[] {
  return Array.from({ length: Math.ceil(items.length / AT_ONCE) }, (_, index) => {
    const part = items.slice(index * AT_ONCE, (index + 1) * AT_ONCE);
    return { part, marks: part.map(() => mark).join(', ') };
  });
}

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
