import { games } from '@crosscade/core/games';
import type { Cancel, Game, Shape } from '@crosscade/core/kernel';
import { firstDeal, openMatch } from '@crosscade/core/match';
import type { Offer, Person, ToLounge } from '@crosscade/core/protocol';
import type { Presence } from '../lobby/presence.ts';
import type { Ports } from '../ports.ts';
import type { HeldSeat, MatchHeader } from '../store/store.ts';
import type { Link } from '../transport/link.ts';
import type { Venue } from './live-match.ts';
import { LiveMatch } from './live-match.ts';
import type { Progress } from './progress.ts';
import { progressOf } from './progress.ts';

const TIDY_EVERY = 5_000;

/** The matches in memory. One comes back from the store with its first player, and goes once its last has gone. */
export class Matches {
  readonly #venue: Venue;
  readonly #seatsChanged: () => void;
  readonly #byId = new Map<string, LiveMatch>();
  readonly #byPlayer = new Map<string, LiveMatch>();
  /** Matches with nobody present, and whether a whole spell between two tidyings has passed like that. */
  readonly #deserted = new Map<LiveMatch, boolean>();
  #cancelTidy: Cancel | null = null;
  #stopped = false;

  constructor(ports: Ports, presence: Presence, seatsChanged: () => void) {
    this.#venue = { ports, presence, settled: (match) => this.#settle(match) };
    this.#seatsChanged = seatsChanged;
  }

  get count(): number {
    return this.#byId.size;
  }

  of(player: string): LiveMatch | undefined {
    return this.#byPlayer.get(player);
  }

  isSeated(player: string): boolean {
    return this.#byPlayer.has(player);
  }

  /** False if one of the players has taken another seat in the meantime. */
  async open({ code, terms }: Offer, players: readonly Person[]): Promise<boolean> {
    const { ports, presence } = this.#venue;
    const game: Game<Shape> = games[terms.game];
    const header = { id: ports.ids.match(), code, rulesVersion: game.rulesVersion, terms, players };
    const deal = firstDeal(game, terms, ports.rng);
    const stamp = ports.clock.now();
    if (!(await ports.store.openMatch(header, { match: header.id, seq: 0, events: [deal], stamp, at: 0 })))
      return false;

    const match = this.#keep(header, { match: openMatch(game, terms, deal), seq: 1, stamp, elapsed: 0 });
    for (const { id } of players) presence.tell(id, { type: 'seated', ...match.seating(id) });
    ports.log.info({ match: header.id, game: terms.game }, 'match opened');
    return true;
  }

  /** A match that cannot be read stays in the store as it is, and frees its seat so that the player can go on. */
  async load({ match: id, player }: HeldSeat): Promise<LiveMatch | null> {
    const { store, clock, log } = this.#venue.ports;
    const stored = this.#byId.has(id) ? null : await store.match(id);
    const live = this.#byId.get(id);
    if (live) {
      if (this.#deserted.has(live)) this.#deserted.set(live, false);
      return live;
    }
    const progress = progressOf(stored, clock.now());
    if (stored && progress.ok) {
      const { code, rulesVersion, terms, players } = stored;
      return this.#keep({ id, code, rulesVersion, terms, players }, progress.value);
    }
    log.error({ match: id, cause: progress.ok ? undefined : progress.reason }, 'match cannot be read');
    await store.vacate(player);
    return null;
  }

  submit(player: string, request: ToLounge & { type: 'move' | 'command' }, link: Link): Promise<void> | void {
    const match = this.of(player);
    if (match?.header.id === request.match) return match.submit(player, request, link);
    link.send({ type: 'rejected', match: request.match, n: request.n, reason: 'You have no seat at that match.' });
  }

  /** Whether the player can take a new seat. One at a finished match is given up for it. */
  async free(player: string): Promise<boolean> {
    const match = this.of(player);
    if (match?.over) await match.dismiss(player);
    return !this.isSeated(player);
  }

  /** Frees a name for a newcomer, if its owner is gone and has no game to come back to. */
  async releaseName(seat: HeldSeat): Promise<boolean> {
    const { ports, presence } = this.#venue;
    if (presence.guest(seat.player)) return false;
    const match = await this.load(seat);
    if (!match) return true;
    const abandoned = this.#deserted.has(match) && match.idleFor >= ports.limits.abandonedAfter;
    return (match.over || abandoned) && (await match.dismiss(seat.player)).ok;
  }

  stop(): void {
    this.#stopped = true;
    this.#cancelTidy?.();
    for (const match of this.#byId.values()) match.stop();
  }

  #keep(header: MatchHeader, progress: Progress): LiveMatch {
    const match = this.#byId.get(header.id) ?? new LiveMatch(this.#venue, header, progress);
    this.#byId.set(header.id, match);
    for (const player of match.seated) this.#byPlayer.set(player, match);
    this.#settle(match);
    if (!this.#stopped) this.#cancelTidy ??= this.#venue.ports.clock.after(TIDY_EVERY, () => this.#tidy());
    return match;
  }

  #settle(match: LiveMatch): void {
    const { seated } = match;
    for (const { id } of match.header.players) if (!seated.includes(id)) this.#unseat(id, match);
    if (seated.length === 0) this.#evict(match);
    else if (seated.some((id) => this.#venue.presence.guest(id))) this.#deserted.delete(match);
    else this.#deserted.set(match, false);
    this.#seatsChanged();
  }

  #unseat(player: string, match: LiveMatch): void {
    if (this.#byPlayer.get(player) === match) this.#byPlayer.delete(player);
  }

  #evict(match: LiveMatch): void {
    match.stop();
    for (const { id } of match.header.players) this.#unseat(id, match);
    this.#byId.delete(match.header.id);
    this.#deserted.delete(match);
  }

  /** Also notes lounge time, which matters only while there are matches: a crash sets it back to the last note. */
  #tidy(): void {
    const { store, clock, log } = this.#venue.ports;
    for (const [match, wholeSpell] of this.#deserted) {
      if (wholeSpell) this.#evict(match);
      else this.#deserted.set(match, true);
    }
    store.saveUptime(clock.now()).catch((error: unknown) => log.warn({ err: error }, 'uptime not stored'));
    this.#cancelTidy = this.count > 0 ? clock.after(TIDY_EVERY, () => this.#tidy()) : null;
  }
}
