import type { House as Provisions, WordList } from '@crosscade/core/kernel';
import type { HouseRules } from '@crosscade/core/protocol';
import { nameKey } from '@crosscade/core/protocol';
import { fromJson } from '../store/database.ts';
import type { Store } from '../store/store.ts';
import { Password } from './password.ts';

type Subject = 'chat' | 'gentle' | 'list' | 'password' | `${'removed' | 'muted'} ${string}`;

export const removal = (name: string): Subject => `removed ${nameKey(name)}`;

/** A mute holds for the name too, so that it cannot be shed with the token. */
export const muting = (name: string): Subject => `muted ${nameKey(name)}`;

/** What the host has settled for the room, as last read from the store. */
export class House implements Provisions {
  readonly #store: Store;
  #settled: ReadonlyMap<string, string> = new Map();
  #list: WordList | null = null;
  #password: Password | null = null;
  #reading: Promise<unknown> = Promise.resolve();

  constructor(store: Store) {
    this.#store = store;
  }

  get list(): WordList | null {
    return this.#list;
  }

  get password(): Password | null {
    return this.#password;
  }

  get removals(): Subject[] {
    return [...this.#settled.keys()].filter((subject): subject is Subject => subject.startsWith('removed '));
  }

  get rules(): HouseRules {
    const chat = this.#settled.get('chat');
    return {
      chat: chat === 'off' || chat === 'phrases' ? chat : 'on',
      gentle: this.#settled.has('gentle'),
      list: this.#list && { title: this.#list.title, count: this.#list.words.length },
      locked: this.#password !== null,
      removed: this.removals.length,
    };
  }

  bars(name: string): boolean {
    return this.#settled.size > 0 && this.#settled.has(removal(name));
  }

  mutes(name: string): boolean {
    return this.#settled.size > 0 && this.#settled.has(muting(name));
  }

  /** Takes effect with the next `read`. */
  settle(changes: Partial<Record<Subject, string | null>>): Promise<void> {
    return this.#store.settle(changes as Record<string, string | null>);
  }

  /** One read at a time, so that an older one cannot land last. */
  read(): Promise<void> {
    const read = this.#reading.then(async () => this.#adopt(await this.#store.settled()));
    this.#reading = read.catch(() => undefined);
    return read;
  }

  #adopt(settled: ReadonlyMap<string, string>): void {
    const [list, password] = [settled.get('list'), settled.get('password')];
    if (list !== this.#settled.get('list')) this.#list = fromJson(list) as WordList | null;
    if (password !== this.#settled.get('password')) this.#password = password ? new Password(password) : null;
    this.#settled = settled;
  }
}
