import type { Cancel } from '@crosscade/core/kernel';
import type { FromLounge, ListedMatch, LobbyEntry, Me, Person } from '@crosscade/core/protocol';
import { likenessOf } from '@crosscade/core/protocol';
import type { PresenceCard, Seats } from '../cluster/news.ts';
import type { Ports } from '../ports.ts';
import type { Player } from '../store/player-store.ts';
import type { Link } from '../transport/link.ts';
import { Watchers } from '../transport/watchers.ts';
import type { Offers } from './offers.ts';
import type { Presence } from './presence.ts';
import { inPlay, personOf } from './presence.ts';

const BATCH_FOR = 200;
/** With a crowd watching, batches come less often, so that the list takes a fixed share of the lounge's time. */
const MORE_FOR_EACH_WATCHER = 2;

/** The list as its watchers have it. */
interface Shown {
  readonly total: number;
  readonly entries: ReadonlyMap<string, LobbyEntry>;
  readonly matches: readonly ListedMatch[];
}

const absentEntry = ({ id, name, host, muted, address, seen, removed }: Player): LobbyEntry => ({
  id,
  name,
  status: 'away',
  host: host || undefined,
  address: address ?? undefined,
  muted,
  removed: removed !== null,
  seen,
});

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function changeBetween(before: Shown, { total, entries, matches }: Shown): FromLounge | null {
  const changed = [...entries.values()].filter((entry) => !same(entry, before.entries.get(entry.id)));
  const gone = [...before.entries.keys()].filter((id) => !entries.has(id));
  const sameMatches = same(matches, before.matches);
  if (changed.length === 0 && gone.length === 0 && total === before.total && sameMatches) return null;
  return { type: 'lobby-change', total, changed, gone, matches: sameMatches ? undefined : matches };
}

/**
 * The lobby's lists of players and matches. Telling everybody about everybody would cost the square of their number,
 * so the lists are capped, go only to those who show them, and change in batches.
 */
export class LobbyList {
  readonly #ports: Ports;
  readonly #presence: Presence;
  readonly #offers: Offers;
  /** Hosts are shown more, so they have a list of their own. */
  readonly #audiences: readonly { readonly hosts: boolean; readonly watchers: Watchers; shown: Shown | null }[];
  /** Whether each player who is away from their seat is muted, which only the store knows. Undefined while it is asked. */
  #mutedAway = new Map<string, boolean | undefined>();
  #cancelBatch: Cancel | null = null;

  constructor(ports: Ports, presence: Presence, offers: Offers) {
    this.#ports = ports;
    this.#presence = presence;
    this.#offers = offers;
    this.#audiences = [false, true].map((hosts) => ({ hosts, watchers: new Watchers(ports.clock), shown: null }));
  }

  watch(link: Link, host: boolean): void {
    this.unwatch(link);
    for (const audience of this.#audiences.filter(({ hosts }) => hosts === host)) {
      // Among other watchers, a newcomer starts from the list that they have, and the next batch serves them all.
      const { total, entries, matches } = (audience.shown ??= this.#snapshot(host));
      audience.watchers.add(link);
      link.send({ type: 'lobby', total, players: [...entries.values()], matches });
    }
  }

  /** Moves a watcher whose role has changed over to the other list. */
  followRole(link: Link, host: boolean): void {
    if (this.#audiences.some(({ hosts, watchers }) => hosts !== host && watchers.has(link))) this.watch(link, host);
  }

  unwatch(link: Link): void {
    for (const audience of this.#audiences) {
      audience.watchers.remove(link);
      if (audience.watchers.count === 0) audience.shown = null;
    }
  }

  /** To everybody who shows the lobby. */
  announce(message: FromLounge): void {
    const text = JSON.stringify(message);
    for (const { watchers } of this.#audiences) watchers.send(text);
  }

  search(name: string, host: boolean): LobbyEntry[] {
    const wanted = likenessOf(name);
    const found: LobbyEntry[] = [];
    for (const { likeness, card } of this.#presence.guests()) {
      if (likeness.includes(wanted) && found.push(this.#entryOf(card, host)) === this.#ports.limits.listedPlayers)
        break;
    }
    return found;
  }

  /** Also finds those who have left. Anybody but a host is told only their names, and nothing of the removed. */
  async searchAll(name: string, host: boolean): Promise<LobbyEntry[]> {
    const { store, limits } = this.#ports;
    const stored = await store.findPlayers(name, 2 * limits.listedPlayers);
    const absent = stored.filter(({ id, removed }) => !this.#presence.card(id) && (host || removed === null));
    const entryOf = host ? absentEntry : (player: Player): LobbyEntry => ({ ...personOf(player), status: 'away' });
    return [...this.search(name, host), ...absent.slice(0, limits.listedPlayers).map(entryOf)];
  }

  /** The matches that somebody is present at. */
  tables(): Seats[] {
    const tables = new Map<string, Seats>();
    for (const { card } of this.#presence.guests()) if (card.seats) tables.set(card.seats.match, card.seats);
    return [...tables.values()];
  }

  changed(): void {
    if (this.#cancelBatch) return;
    const watchers = this.#audiences.reduce((sum, audience) => sum + audience.watchers.count, 0);
    if (watchers === 0) return;
    this.#cancelBatch = this.#ports.clock.after(BATCH_FOR + watchers * MORE_FOR_EACH_WATCHER, () => this.#flush());
  }

  /** For a change to a player, who may be away. */
  notePlayer({ id, muted }: Me): void {
    if (!this.#mutedAway.has(id)) return;
    this.#mutedAway.set(id, muted);
    this.changed();
  }

  #readMutes(away: readonly Person[]): void {
    const { store, log } = this.#ports;
    const unknown = away.map(({ id }) => id).filter((id) => !this.#mutedAway.has(id));
    this.#mutedAway = new Map(away.map(({ id }) => [id, this.#mutedAway.get(id)]));
    if (unknown.length === 0) return;
    store.players(unknown).then(
      (players) => players.forEach((player) => this.#mutedAway.get(player.id) ?? this.notePlayer(player)),
      (error: unknown) => log.warn({ err: error }, 'players not read'),
    );
  }

  #entryOf({ id, name, client, host, muted, address, seats }: PresenceCard, forHost: boolean): LobbyEntry {
    const offer = this.#offers.madeBy(id);
    return {
      id,
      name,
      client,
      status: inPlay(seats) ? 'playing' : 'free',
      waiting: offer?.quick ? offer.terms.game : undefined,
      host: host || undefined,
      ...(forHost && { address, muted }),
    };
  }

  /** Where there is not room for all, those who are free to play come first. One pass, since there may be thousands. */
  #snapshot(forHost: boolean): Shown {
    const { listedPlayers, listedMatches } = this.#ports.limits;
    const crowded = this.#presence.count > listedPlayers;
    const [first, last, away]: [PresenceCard[], PresenceCard[], Person[]] = [[], [], []];
    const matches = new Map<string, ListedMatch>();
    for (const { card } of this.#presence.guests()) {
      const list = crowded && inPlay(card.seats) ? last : first;
      if (list.length < listedPlayers) list.push(card);
      if (!card.seats || card.seats.over) continue;
      const { match, game, players, seated, hidden } = card.seats;
      const rival = players.find(({ id }) => id !== card.id);
      if (rival && seated.includes(rival.id) && !this.#presence.card(rival.id)) away.push(rival);
      if (!hidden && matches.size < listedMatches) matches.set(match, { match, game, players });
    }
    if (forHost) this.#readMutes(away.slice(0, listedPlayers));
    const entries = [
      ...[...first, ...last].map((card) => this.#entryOf(card, forHost)),
      // With no connection, nothing says which front end they will come back by.
      ...away.slice(0, listedPlayers).map((person): LobbyEntry => ({
        ...person,
        status: 'away',
        muted: forHost ? this.#mutedAway.get(person.id) : undefined,
      })),
    ].slice(0, listedPlayers);
    return {
      total: this.#presence.count + away.length,
      entries: new Map(entries.map((entry) => [entry.id, entry])),
      matches: [...matches.values()],
    };
  }

  #flush(): void {
    this.#cancelBatch = null;
    for (const audience of this.#audiences) {
      if (!audience.shown) continue;
      const change = changeBetween(audience.shown, (audience.shown = this.#snapshot(audience.hosts)));
      if (change) audience.watchers.sendBatch(JSON.stringify(change));
    }
  }
}
