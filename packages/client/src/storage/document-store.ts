import type { Cancel } from '@crosscade/core/kernel';
import { digest } from '@crosscade/core/kernel';
import type { Watchable } from '../signal.ts';
import { Signal } from '../signal.ts';
import type { DocumentType } from './document-type.ts';
import { deserialise, serialise } from './document-type.ts';

/**
 * Where a player's data lives: files in the terminal, IndexedDB in the browser. A key is any text. Any call may reject,
 * when a disk is full or read-only, say.
 */
export interface StoragePort {
  read(key: string): Promise<string | null>;
  /** Atomic: a crash leaves the old text or the new. */
  write(key: string, text: string): Promise<void>;
  /** Adds to the end, whoever else is doing so. A crash may leave a part of `text`, but harms nothing before it. */
  append(key: string, text: string): Promise<void>;
  remove(key: string): Promise<void>;
  /** The keys that begin with `folder/`. */
  keys(folder: string): Promise<string[]>;
  /** Absent where the data is not the player's to take away as a file. */
  everyKey?(): Promise<string[]>;
}

const cause = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/**
 * Versioned documents and journals over a storage port. Nothing here rejects: play goes on without storage, and
 * `warning` says so. Each document has a key of its own, so two terminals or tabs overwrite each other only when they
 * change the same one. A journal only grows, so they never do.
 */
export class DocumentStore {
  readonly #port: StoragePort;
  readonly #warning = new Signal<string | null>(null);
  /** What could not be stored, kept for as long as the program runs. Null stands for a removal. */
  readonly #unsaved = new Map<string, string | null>();
  /** The same for the ends of journals. */
  readonly #unappended = new Map<string, string>();
  readonly #appendListeners = new Set<{ readonly key: string; readonly hear: () => void }>();
  readonly #includedWork = new Set<Promise<unknown>>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(port: StoragePort) {
    this.#port = port;
  }

  get warning(): Watchable<string | null> {
    return this.#warning;
  }

  get<T>(type: DocumentType<T>, key: string): Promise<T | null> {
    return this.#inTurn(async () => (await this.#load(type, key)).value);
  }

  /**
   * Reads again just before it writes, so that what another terminal or tab has stored since is kept. `sure` is
   * false when it could not be read, so that null need not mean that nothing is there.
   */
  update<T>(type: DocumentType<T>, key: string, change: (stored: T | null, sure: boolean) => T | null): Promise<void> {
    return this.#inTurn(async () => {
      const { value, writable } = await this.#load(type, key);
      const data = change(value, writable);
      if (data === value && data !== null && !this.#unsaved.has(key)) return;
      const text = data === null ? null : serialise(type, data);
      this.#unsaved.set(key, text);
      if (writable && (await this.#store(key, text))) this.#unsaved.delete(key);
    });
  }

  /** An entry starts with a line break as well as ending with one, so that a torn entry cannot spoil the next. */
  append<T>(type: DocumentType<T>, key: string, entry: T): Promise<void> {
    return this.#inTurn(async () => {
      const text = `${this.#unappended.get(key) ?? ''}\n${serialise(type, entry)}\n`;
      this.#unappended.set(key, text);
      if (await this.#attempt(() => this.#port.append(key, text))) this.#unappended.delete(key);
      for (const listener of this.#appendListeners) if (listener.key === key) listener.hear();
    });
  }

  /** Tells of what this program adds to a journal, but not of what another does. */
  whenAppended(key: string, hear: () => void): Cancel {
    const listener = { key, hear };
    this.#appendListeners.add(listener);
    return () => void this.#appendListeners.delete(listener);
  }

  /** A journal's entries, oldest first. One whose writing was tried twice may be there twice. */
  entries<T>(type: DocumentType<T>, key: string): Promise<T[]> {
    return this.#inTurn(async () => {
      const text = `${(await this.#read(key)) ?? ''}${this.#unappended.get(key) ?? ''}`;
      const [entries, damaged]: [T[], string[]] = [[], []];
      let newer = false;
      for (const line of text.split('\n')) {
        if (line.trim() === '') continue;
        const entry = deserialise(type, line);
        if (entry === 'damaged') damaged.push(line);
        else if (entry === 'newer') newer = true;
        else entries.push(entry.value);
      }
      if (newer)
        this.#warning.publish(`A newer Crosscade stored some of your ${type.what}, which this one leaves untouched.`);
      if (damaged.length > 0) await this.#setAsideLines(type, key, damaged);
      return entries;
    });
  }

  /** Removes a journal or a document unread. Says whether that was done. */
  discard(key: string): Promise<boolean> {
    return this.#inTurn(() => {
      this.#unappended.delete(key);
      this.#unsaved.delete(key);
      return this.#store(key, null);
    });
  }

  keys(folder: string): Promise<string[]> {
    return this.#inTurn(async () => {
      const stored = await this.#port.keys(folder).catch(() => []);
      const keys = new Set([...stored, ...this.#unsaved.keys(), ...this.#unappended.keys()]);
      return [...keys].filter((key) => key.startsWith(`${folder}/`) && this.#unsaved.get(key) !== null);
    });
  }

  /** Every document and journal as it is stored, with what could not be. Null if any of it cannot be read. */
  everything(): Promise<Map<string, string> | null> {
    return this.#inTurn(async () => {
      const stored = await this.#port.everyKey?.().catch((error: unknown) => this.#fail(error));
      if (!stored) return null;
      const texts = new Map<string, string>();
      for (const key of new Set([...stored, ...this.#unsaved.keys(), ...this.#unappended.keys()])) {
        const text = this.#unsaved.has(key) ? this.#unsaved.get(key) : await this.#read(key);
        if (text === undefined) return null;
        const whole = (text ?? '') + (this.#unappended.get(key) ?? '');
        if (whole !== '') texts.set(key, whole);
      }
      return texts;
    });
  }

  /** For an import, which handles stored text whatever its kind. Says whether the change was stored. */
  rewrite(key: string, change: (stored: string | null) => string): Promise<boolean> {
    return this.#inTurn(async () => {
      const stored = await this.#read(key);
      if (stored === undefined) return false;
      const text = change(stored);
      return text === stored || this.#store(key, text);
    });
  }

  /** Has `settled` wait for work of several steps, which must not wait for `settled` itself. */
  include(work: Promise<unknown>): void {
    this.#includedWork.add(work);
    void work.finally(() => this.#includedWork.delete(work));
  }

  /** Resolves once everything asked so far is done, and all that it led to. */
  async settled(): Promise<void> {
    for (let last = null; last !== this.#queue || this.#includedWork.size > 0;) {
      last = this.#queue;
      await Promise.all([last, ...this.#includedWork]);
    }
  }

  #inTurn<T>(task: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #load<T>(type: DocumentType<T>, key: string): Promise<{ value: T | null; writable: boolean }> {
    const stored = await this.#loadStored(type, key);
    const unsaved = this.#unsaved.get(key);
    if (unsaved === undefined) return stored;
    return { ...stored, value: unsaved === null ? null : (JSON.parse(unsaved) as { data: T }).data };
  }

  async #loadStored<T>(type: DocumentType<T>, key: string): Promise<{ value: T | null; writable: boolean }> {
    const text = await this.#read(key);
    if (typeof text !== 'string') return { value: null, writable: text === null };
    const stored = deserialise(type, text);
    if (stored === 'newer') {
      this.#warning.publish(`A newer Crosscade stored your ${type.what}, which this one leaves untouched.`);
      return { value: null, writable: false };
    }
    if (stored !== 'damaged') return { value: stored.value, writable: true };

    const aside = await this.#freeKey(`damaged/${key}`);
    const moved = (await this.#store(aside, text)) && (await this.#store(key, null));
    if (moved) this.#warning.publish(`Your stored ${type.what} could not be read, and is set aside as "${aside}".`);
    return { value: null, writable: moved };
  }

  /** Rewriting the journal could lose what another terminal adds meanwhile, so the lines stay, and are reported once. */
  async #setAsideLines<T>(type: DocumentType<T>, key: string, lines: readonly string[]): Promise<void> {
    const text = lines.join('\n');
    const aside = `damaged/${key}-${digest(text).slice(0, 8)}`;
    if ((await this.#read(aside)) !== null || !(await this.#store(aside, text))) return;
    this.#warning.publish(
      lines.length === 1
        ? `One entry of your ${type.what} could not be read, and is set aside as "${aside}".`
        : `${lines.length} entries of your ${type.what} could not be read, and are set aside as "${aside}".`,
    );
  }

  async #freeKey(stem: string): Promise<string> {
    const taken = await this.#port.keys('damaged').catch((): string[] => []);
    let number = 1;
    while (taken.includes(`${stem}-${number}`)) number++;
    return `${stem}-${number}`;
  }

  /** Null when nothing is there, and undefined when that cannot be known. */
  #read(key: string): Promise<string | null | undefined> {
    return this.#port.read(key).catch((error: unknown) => this.#fail(error));
  }

  #store(key: string, text: string | null): Promise<boolean> {
    return this.#attempt(() => (text === null ? this.#port.remove(key) : this.#port.write(key, text)));
  }

  #attempt(task: () => Promise<void>): Promise<boolean> {
    return task().then(
      () => true,
      (error: unknown) => this.#fail(error) ?? false,
    );
  }

  #fail(error: unknown): undefined {
    this.#warning.publish(`Nothing is being saved: ${cause(error)}`);
  }
}
