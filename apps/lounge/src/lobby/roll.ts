import type { Cancel } from '@crosscade/core/kernel';
import type { FromLounge, LobbyEntry } from '@crosscade/core/protocol';
import { nameKey } from '@crosscade/core/protocol';
import type { Ports } from '../ports.ts';
import type { Link } from '../transport/link.ts';
import type { Guest, Presence } from './presence.ts';

const BATCH_FOR = 200;

const sameEntry = (a: LobbyEntry, b: LobbyEntry | undefined): boolean =>
  a.name === b?.name && a.status === b.status && a.client === b.client;

/**
 * The lobby's list of players. Telling everybody about everybody would cost the square of their number, so the list is
 * capped, goes only to those who show it, and changes in batches.
 */
export class Roll {
  readonly #ports: Ports;
  readonly #presence: Presence;
  readonly #isSeated: (id: string) => boolean;
  readonly #watchers = new Set<Link>();
  #shown = { total: 0, entries: new Map<string, LobbyEntry>() };
  #cancelBatch: Cancel | null = null;

  constructor(ports: Ports, presence: Presence, isSeated: (id: string) => boolean) {
    this.#ports = ports;
    this.#presence = presence;
    this.#isSeated = isSeated;
  }

  watch(link: Link): void {
    // Among other watchers, a newcomer starts from the list that they have, and the next batch serves them all.
    if (this.#watchers.size === 0) this.#flush();
    this.#watchers.add(link);
    link.send({ type: 'lobby', total: this.#shown.total, players: [...this.#shown.entries.values()] });
  }

  unwatch(link: Link): void {
    this.#watchers.delete(link);
  }

  search(name: string): LobbyEntry[] {
    const wanted = nameKey(name);
    return this.#list((guest) => nameKey(guest.name).includes(wanted));
  }

  changed(): void {
    if (this.#watchers.size > 0) this.#cancelBatch ??= this.#ports.clock.after(BATCH_FOR, () => this.#flush());
  }

  #list(include: (guest: Guest) => boolean): LobbyEntry[] {
    const entries: LobbyEntry[] = [];
    for (const guest of this.#presence.guests()) {
      if (entries.length === this.#ports.limits.listedPlayers) break;
      const { id, name, client } = guest;
      if (include(guest)) entries.push({ id, name, client, status: this.#isSeated(id) ? 'playing' : 'free' });
    }
    return entries;
  }

  #flush(): void {
    this.#cancelBatch?.();
    this.#cancelBatch = null;
    const before = this.#shown;
    const listed = this.#list(() => true);
    const total = this.#presence.count;
    const entries = new Map(listed.map((entry) => [entry.id, entry]));
    this.#shown = { total, entries };
    const changed = listed.filter((entry) => !sameEntry(entry, before.entries.get(entry.id)));
    const gone = [...before.entries.keys()].filter((id) => !entries.has(id));
    if (changed.length === 0 && gone.length === 0 && total === before.total) return;
    const text = JSON.stringify({ type: 'lobby-change', total, changed, gone } satisfies FromLounge);
    for (const link of this.#watchers) link.sendText(text);
  }
}
