import * as z from 'zod/mini';
import type { Schema } from '../../kernel/index.ts';
import { parse, parseJson, wholeNumber } from '../../kernel/index.ts';
import type { Watchable } from '../signal.ts';
import { Signal } from '../signal.ts';
import type { StoragePort } from './port.ts';

/** One kind of stored thing. */
export interface Kind<T> {
  /** Names it in a message: "settings". */
  readonly what: string;
  readonly format: number;
  readonly schema: Schema<T>;
}

const envelope = z.object({ format: wholeNumber(1), data: z.unknown() });

const cause = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/**
 * Versioned documents over a storage port. Nothing here rejects: play goes on without storage, and `warning` says so.
 * Each thing has a key of its own, so two terminals or tabs overwrite each other only when they change the same one.
 */
export class Shelf {
  readonly #port: StoragePort;
  readonly #warning = new Signal<string | null>(null);
  /** What could not be stored, kept for as long as the program runs. Null stands for a removal. */
  readonly #unsaved = new Map<string, string | null>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(port: StoragePort) {
    this.#port = port;
  }

  get warning(): Watchable<string | null> {
    return this.#warning;
  }

  get<T>(kind: Kind<T>, key: string): Promise<T | null> {
    return this.#inTurn(async () => (await this.#load(kind, key)).value);
  }

  /** Reads again just before it writes, so that what another terminal or tab has stored since is kept. */
  update<T>(kind: Kind<T>, key: string, change: (stored: T | null) => T | null): Promise<void> {
    return this.#inTurn(async () => {
      const { value, writable } = await this.#load(kind, key);
      const data = change(value);
      const text = data === null ? null : JSON.stringify({ format: kind.format, data });
      this.#unsaved.set(key, text);
      if (writable && (await this.#store(key, text))) this.#unsaved.delete(key);
    });
  }

  keys(prefix: string): Promise<string[]> {
    return this.#inTurn(async () => {
      const stored = await this.#port.keys().catch(() => []);
      const keys = new Set([...stored, ...this.#unsaved.keys()]);
      return [...keys].filter((key) => key.startsWith(prefix) && this.#unsaved.get(key) !== null);
    });
  }

  /** Resolves once everything asked so far is done. */
  settled(): Promise<void> {
    return this.#inTurn(() => Promise.resolve());
  }

  #inTurn<T>(task: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #load<T>(kind: Kind<T>, key: string): Promise<{ value: T | null; writable: boolean }> {
    const stored = await this.#loadStored(kind, key);
    const unsaved = this.#unsaved.get(key);
    if (unsaved === undefined) return stored;
    return { ...stored, value: unsaved === null ? null : (JSON.parse(unsaved) as { data: T }).data };
  }

  async #loadStored<T>(kind: Kind<T>, key: string): Promise<{ value: T | null; writable: boolean }> {
    let text: string | null;
    try {
      text = await this.#port.read(key);
    } catch (error) {
      this.#warning.publish(`Nothing is being saved: ${cause(error)}`);
      return { value: null, writable: false };
    }
    if (text === null) return { value: null, writable: true };

    const outer = parseJson(envelope, text, kind.what);
    if (outer.ok && outer.value.format > kind.format) {
      this.#warning.publish(`A newer Crosscade stored your ${kind.what}, which this one leaves untouched.`);
      return { value: null, writable: false };
    }
    const inner = outer.ok ? parse(kind.schema, outer.value.data, kind.what) : outer;
    if (inner.ok) return { value: inner.value, writable: true };

    const aside = await this.#freeKey(`damaged/${key}`);
    const moved = (await this.#store(aside, text)) && (await this.#store(key, null));
    if (moved) this.#warning.publish(`Your stored ${kind.what} could not be read, and is set aside as "${aside}".`);
    return { value: null, writable: moved };
  }

  async #freeKey(stem: string): Promise<string> {
    const taken = await this.#port.keys().catch((): string[] => []);
    let number = 1;
    while (taken.includes(`${stem}-${number}`)) number++;
    return `${stem}-${number}`;
  }

  async #store(key: string, text: string | null): Promise<boolean> {
    try {
      await (text === null ? this.#port.remove(key) : this.#port.write(key, text));
      return true;
    } catch (error) {
      this.#warning.publish(`Nothing is being saved: ${cause(error)}`);
      return false;
    }
  }
}
