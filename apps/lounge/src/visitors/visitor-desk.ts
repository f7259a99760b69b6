import type { MessagePort } from 'node:worker_threads';
import type { Result } from '@crosscade/core/kernel';
import { DONE, ok, refuse } from '@crosscade/core/kernel';
import type { Limits } from '../limits.ts';
import type { Services } from '../services.ts';
import type { Sockets } from '../transport/sockets.ts';
import { PortSocket } from './port-socket.ts';

/** Well within what PostgreSQL can index. */
const KEY_CHARACTERS = 500;

/** A token and the settings are this small, and have some room past a limit, so that nobody loses their name to one. */
const SMALL = { bytes: 400, room: 16 * 1024 };

const RECOUNT_EVERY = 10_000;
const MEBIBYTE = 1024 * 1024;

/** Neither database takes a NUL or half a surrogate pair, and a write that fails would hold up every match. */
const storable = (text: string): boolean => !/[\0\p{Cs}]/u.test(text);

/** All that the ssh server gets from its lounge. It runs on another thread, so only plain data goes in and out. */
export class VisitorDesk {
  readonly #services: Services;
  readonly #sockets: Sockets;
  #stored = { bytes: 0, at: -Infinity };

  constructor(services: Services, sockets: Sockets) {
    this.#services = services;
    this.#sockets = sockets;
  }

  limits(): Limits {
    return this.#services.ports.limits;
  }

  hostKey(fresh: string): Promise<Result<string>> {
    return this.#attempt(() => this.#services.ports.store.visitors.sshHostKey(fresh));
  }

  /** Takes the port for a client's socket, from a visitor at this address. */
  connect(port: MessagePort, address: string): Result<void> {
    const crowded = this.#sockets.crowdAt(address);
    if (crowded === null) this.#sockets.adopt(new PortSocket(port, this.limits().messageBytes), address);
    else port.close();
    return crowded === null ? DONE : refuse(crowded);
  }

  /** What `invite.json` would answer. */
  async preview(code: string): Promise<string> {
    return JSON.stringify(await this.#services.matchmaker.preview(code));
  }

  log(level: 'info' | 'error', event: string, details: object): void {
    this.#services.ports.log[level](details, event);
  }

  read(visitor: string, key: string): Promise<Result<string | null>> {
    const { visitors } = this.#services.ports.store;
    return this.#attempt(async () => (storable(key) ? visitors.visitorDocument({ visitor, key }) : null));
  }

  keys(visitor: string, folder: string): Promise<Result<string[]>> {
    return this.#attempt(() => this.#services.ports.store.visitors.visitorKeys(visitor, folder));
  }

  remove(visitor: string, key: string): Promise<Result<void>> {
    const { visitors } = this.#services.ports.store;
    return this.#attempt(async () => (storable(key) ? visitors.dropVisitorDocument({ visitor, key }) : undefined));
  }

  async put(visitor: string, key: string, text: string, how: 'replace' | 'append'): Promise<Result<void>> {
    const { store, limits } = this.#services.ports;
    if (key.length > KEY_CHARACTERS || !storable(key + text)) return refuse('that title cannot be stored.');
    const full = await this.#attempt(() => this.#isFull());
    if (!full.ok) return full;
    const room = how === 'replace' && text.length <= SMALL.bytes ? SMALL.room : 0;
    const most = (full.value ? 0 : limits.sshStoredBytes) + room;
    const put = await this.#attempt(() => store.visitors.putVisitorDocument({ visitor, key }, text, how, most));
    if (!put.ok) return put;
    if (put.value) return DONE;
    return refuse(
      full.value
        ? "the lounge's room for visitors is full, so tell its host."
        : `your ${Math.ceil(limits.sshStoredBytes / 1024)} KiB here are full, so clear your history.`,
    );
  }

  async #isFull(): Promise<boolean> {
    const { store, clock, limits } = this.#services.ports;
    if (clock.now() - this.#stored.at >= RECOUNT_EVERY) {
      this.#stored.at = clock.now();
      this.#stored.bytes = await store.visitors.visitorBytes();
    }
    return this.#stored.bytes >= limits.sshStoredMegabytesInAll * MEBIBYTE;
  }

  /** A database's own words may name a file or a machine, so they go to the log alone. */
  async #attempt<T>(work: () => Promise<T>): Promise<Result<T>> {
    try {
      return ok(await work());
    } catch (error) {
      this.#services.ports.log.warn({ err: error }, "visitor's storage failed");
      return refuse("the lounge's database does not answer.");
    }
  }
}
