import type { House as Provisions, WordList } from '@crosscade/core/kernel';
import type { HouseRules } from '@crosscade/core/protocol';
import { Password } from '../door/password.ts';
import type { Ports } from '../ports.ts';
import { fromJson } from '../store/database.ts';
import type { Player } from '../store/store.ts';

type Subject =
  'chat' | 'gentle' | 'list' | 'password' | 'door' | 'door key' | 'boards since' | 'links' | 'ratings' | 'tournaments';

type Removal = Pick<Player, 'id' | 'address' | 'removed'>;

/** What the host has settled for the room, as last read from the store. */
export class House implements Provisions {
  /** This node's own, so it is not stored. */
  ssh: HouseRules['ssh'];
  readonly #ports: Ports;
  #settled: ReadonlyMap<string, string> = new Map();
  #removals: ReadonlyMap<string, Removal> = new Map();
  #list: WordList | null = null;
  #password: Password | null = null;
  #reading: Promise<unknown> = Promise.resolve();

  constructor(ports: Ports) {
    this.#ports = ports;
  }

  get list(): WordList | null {
    return this.#list;
  }

  get password(): Password | null {
    return this.#password;
  }

  /** Stands for the password in the link that hosts show. It is stored as it is, since they show it again and again. */
  get doorKey(): string | null {
    return this.#settled.get('door key') ?? null;
  }

  get rules(): HouseRules {
    const [chat, since] = [this.#settled.get('chat'), this.#settled.get('boards since')];
    return {
      chat: chat === 'off' || chat === 'phrases' ? chat : 'on',
      gentle: this.#settled.has('gentle'),
      list: this.#list && { title: this.#list.title, count: this.#list.words.length },
      locked: this.#password !== null,
      door: this.#settled.has('door') ? 'locked' : 'open',
      removed: this.#removals.size,
      ratings: !this.#settled.has('ratings'),
      tournaments: this.#settled.has('tournaments') ? 'hosts' : 'anybody',
      boardsSince: since === undefined ? null : Number(since),
      ssh: this.ssh,
    };
  }

  hasRemoved(player: string): boolean {
    return this.#removals.has(player);
  }

  /** Whether somebody has been removed a short while ago who came from this address, or is one of these players. */
  removedLately(address: string | null, players: readonly string[]): boolean {
    const since = this.#ports.date() - this.#ports.limits.removalSeconds * 1000;
    for (const { id, address: theirs, removed } of this.#removals.values())
      if ((removed ?? 0) > since && ((address !== null && theirs === address) || players.includes(id))) return true;
    return false;
  }

  /** Takes effect with the next `read`. */
  settle(changes: Partial<Record<Subject, string | null>>): Promise<void> {
    return this.#ports.store.settle(changes);
  }

  /** One read at a time, so that an older one cannot land last. */
  read(): Promise<void> {
    const { store } = this.#ports;
    const read = this.#reading.then(async () => this.#adopt(await store.settled(), await store.removals()));
    this.#reading = read.catch(() => undefined);
    return read;
  }

  #adopt(settled: ReadonlyMap<string, string>, removals: readonly Removal[]): void {
    const [list, password] = [settled.get('list'), settled.get('password')];
    if (list !== this.#settled.get('list')) this.#list = fromJson(list) as WordList | null;
    if (password !== this.#settled.get('password')) this.#password = password ? new Password(password) : null;
    this.#settled = settled;
    this.#removals = new Map(removals.map((removal) => [removal.id, removal]));
  }
}
