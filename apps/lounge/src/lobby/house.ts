import type { House as Provisions, WordList } from '@crosscade/core/kernel';
import type { HouseRules } from '@crosscade/core/protocol';
import { Password } from '../door/password.ts';
import type { Ports } from '../ports.ts';
import { fromJson } from '../store/database.ts';
import type { Player } from '../store/player-store.ts';
import { TaskQueue } from '../task-queue.ts';

type Subject =
  'chat' | 'gentle' | 'list' | 'password' | 'door' | 'door key' | 'boards since' | 'links' | 'ratings' | 'tournaments';

type Removal = Pick<Player, 'id' | 'address' | 'removed'>;

/** The host's settings for the room, as last read from the store. */
export class House implements Provisions {
  /** This node's own, so it is not stored. */
  ssh: HouseRules['ssh'];
  readonly #ports: Ports;
  #settings: ReadonlyMap<string, string> = new Map();
  #removals: ReadonlyMap<string, Removal> = new Map();
  #list: WordList | null = null;
  #password: Password | null = null;
  readonly #reads = new TaskQueue();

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
    return this.#settings.get('door key') ?? null;
  }

  get rules(): HouseRules {
    const [chat, since] = [this.#settings.get('chat'), this.#settings.get('boards since')];
    return {
      chat: chat === 'off' || chat === 'phrases' ? chat : 'on',
      gentle: this.#settings.has('gentle'),
      list: this.#list && { title: this.#list.title, count: this.#list.words.length },
      locked: this.#password !== null,
      door: this.#settings.has('door') ? 'locked' : 'open',
      removed: this.#removals.size,
      ratings: !this.#settings.has('ratings'),
      tournaments: this.#settings.has('tournaments') ? 'hosts' : 'anybody',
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
  save(changes: Partial<Record<Subject, string | null>>): Promise<void> {
    return this.#ports.store.saveSettings(changes);
  }

  /** One read at a time, so that an older one cannot land last. */
  read(): Promise<void> {
    const { store } = this.#ports;
    return this.#reads.run(async () => this.#adopt(await store.settings(), await store.removals()));
  }

  #adopt(settings: ReadonlyMap<string, string>, removals: readonly Removal[]): void {
    const [list, password] = [settings.get('list'), settings.get('password')];
    if (list !== this.#settings.get('list')) this.#list = fromJson(list) as WordList | null;
    if (password !== this.#settings.get('password')) this.#password = password ? new Password(password) : null;
    this.#settings = settings;
    this.#removals = new Map(removals.map((removal) => [removal.id, removal]));
  }
}
