import type { GameId } from '../../games/registry.ts';
import type { Cancel, Clock, Refusal, Result } from '../../kernel/index.ts';
import { DONE, must, ok, refuse, seededRng } from '../../kernel/index.ts';
import type { Terms } from '../../match/index.ts';
import type { FromLounge, FrontEnd, LobbyEntry, Seating, ToLounge } from '../../protocol/index.ts';
import { PROTOCOL } from '../../protocol/index.ts';
import { keepHistory } from '../history/history.ts';
import type { Watchable } from '../signal.ts';
import { Signal } from '../signal.ts';
import type { Shelf } from '../storage/shelf.ts';
import { loadToken, saveToken } from '../storage/tokens.ts';
import type { SomeTable } from '../table.ts';
import { socketUrl } from './address.ts';
import type { Dial } from './connection.ts';
import { Connection } from './connection.ts';
import type { Lobby } from './lobby.ts';
import { myOffer, withNews } from './lobby.ts';
import { LoungeTable } from './lounge-table.ts';

export interface Visit {
  /** From `parseAddress`. */
  readonly url: string;
  readonly name: string;
  readonly client: FrontEnd;
  readonly dial: Dial;
  readonly clock: Clock;
  readonly shelf: Shelf;
  /** Unguessable, since the fleets that a player is offered come from it. */
  readonly seed: string;
}

/** `aboutName` is set when another name would get in. */
export type Entry = { readonly ok: true; readonly value: LoungeClient } | (Refusal & { readonly aboutName: boolean });

type LobbyRequest = ToLounge & { type: 'challenge' | 'invite' | 'accept' | 'decline' | 'withdraw' };

const OFFLINE = refuse('The lounge cannot be reached just now: try again in a moment.');

/** One player's presence in a lounge. It outlives any number of dropped connections. */
export class LoungeClient implements Watchable<Lobby> {
  readonly #visit: Visit;
  readonly #connection: Connection;
  readonly #requests = new Map<number, (result: Result<void>) => void>();
  readonly #searches: ((players: readonly LobbyEntry[]) => void)[] = [];
  #entered: ((entry: Entry) => void) | null;
  #lobby: Signal<Lobby> | null = null;
  #table: LoungeTable<GameId> | null = null;
  #token: string | null;
  #watching = false;
  #refs = 0;

  /** Tries once. Only a client that has been let in keeps trying. */
  static async enter(visit: Visit): Promise<Entry> {
    const token = await loadToken(visit.shelf, visit.url, visit.name);
    return new Promise((entered) => new LoungeClient(visit, token, entered));
  }

  private constructor(visit: Visit, token: string | null, entered: (entry: Entry) => void) {
    const { url, name, client, dial, clock, seed } = visit;
    this.#visit = visit;
    this.#token = token;
    this.#entered = entered;
    this.#connection = new Connection({
      url: socketUrl(url),
      dial,
      clock,
      rng: seededRng(`${seed}/retries`),
      hello: () => ({ type: 'hello', protocol: PROTOCOL, name, client, token: this.#token ?? undefined }),
      heard: (message) => this.#hear(message),
      lost: (detail) => this.#lose(detail),
    });
  }

  get current(): Lobby {
    return must(this.#lobby, 'a welcome').current;
  }

  subscribe(listener: (lobby: Lobby) => void): Cancel {
    return must(this.#lobby, 'a welcome').subscribe(listener);
  }

  /** The list of players costs the lounge something, so ask for it only while it is on screen. */
  watchLobby(watch: boolean): void {
    this.#watching = watch;
    this.#connection.tell({ type: 'lobby', watch });
  }

  /** Finds players beyond the capped list, by part of their name. */
  search(name: string): Promise<readonly LobbyEntry[]> {
    if (!this.#connection.request({ type: 'search', name })) return Promise.resolve([]);
    return new Promise((found) => this.#searches.push(found));
  }

  /** By the time this or `invite` succeeds, `myOffer` shows it, unless it crossed the other's and a match has begun. */
  challenge(player: string, terms: Terms): Promise<Result<void>> {
    return this.#ask({ type: 'challenge', to: player, terms });
  }

  invite(terms: Terms): Promise<Result<void>> {
    return this.#ask({ type: 'invite', terms });
  }

  /** Takes up a challenge or an invite. Accepting the offer that my match came from leads back to that match. */
  async accept(code: string): Promise<Result<SomeTable>> {
    const answer = await this.#ask({ type: 'accept', code });
    if (!answer.ok) return answer;
    return this.current.table ? ok(this.current.table) : refuse('That match is over.');
  }

  decline(code: string): Promise<Result<void>> {
    return this.#ask({ type: 'decline', code });
  }

  withdraw(code: string): Promise<Result<void>> {
    return this.#ask({ type: 'withdraw', code });
  }

  /** Checks the connection at once, for when a page becomes visible or the network is back. */
  wake(): void {
    this.#connection.wake();
  }

  /** Withdraws my offer. A seat stays mine, and the same name and token come back to it. */
  close(notice: string | null = null): void {
    const offer = myOffer(this.current);
    if (offer) this.#connection.tell({ type: 'withdraw', code: offer.code });
    this.hangUp(notice);
  }

  /** Closes, but lets my offer stand, for another tab or terminal that goes by the same name. */
  hangUp(notice: string | null = null): void {
    this.#connection.close();
    this.#dropRequests();
    this.#table?.disconnect();
    this.#table?.abandon();
    this.#change({ connection: 'closed', notice });
  }

  #ask(request: LobbyRequest): Promise<Result<void>> {
    const ref = ++this.#refs;
    if (!this.#connection.request({ ...request, ref })) return Promise.resolve(OFFLINE);
    return new Promise((answer) => this.#requests.set(ref, answer));
  }

  #hear(message: FromLounge): void {
    if (message.type === 'welcome') return this.#welcome(message);
    if (message.type === 'goodbye') {
      if (this.#entered) this.#turnAway(message.reason, message.why === 'name');
      else if (message.why !== 'later') this.close(message.reason);
      return;
    }
    if (!this.#lobby) return;
    switch (message.type) {
      case 'pong':
        return;
      case 'done':
        return this.#answer(message.ref, DONE);
      case 'refused':
        return message.ref === undefined
          ? this.#change({ notice: message.reason })
          : this.#answer(message.ref, refuse(message.reason));
      case 'found':
        return this.#searches.shift()?.(message.players);
      case 'seated':
        return this.#change({ table: this.#takeSeat(message), notice: null });
      case 'update':
      case 'rejected':
      case 'gesture':
        return this.#hearTable(message);
      default:
        return this.#lobby.publish(withNews(this.current, message));
    }
  }

  #hearTable(message: FromLounge & { type: 'update' | 'rejected' | 'gesture' }): void {
    const table = this.#table;
    if (table?.id !== message.match) return;
    table.hear(message);
    const { seat, left } = table.current;
    if (seat !== null && left[seat]) this.#change({ table: this.#takeSeat(null) });
  }

  #welcome({ you, token, url, offers, seating }: FromLounge & { type: 'welcome' }): void {
    const { shelf, name, url: dialled } = this.#visit;
    const saved = token === this.#token ? Promise.resolve() : saveToken(shelf, dialled, name, token);
    this.#token = token;
    if (this.#watching) this.watchLobby(true);
    const table = this.#takeSeat(seating);
    const lobby = { connection: 'live', me: you, url: url ?? dialled, offers, table } as const;
    this.#change(lobby);
    this.#lobby ??= new Signal<Lobby>({ ...lobby, players: [], total: 0, notice: null });
    const entered = this.#entered;
    this.#entered = null;
    // The token is the only way back to a seat, so it is stored before one can be taken.
    void saved.then(() => entered?.({ ok: true, value: this }));
  }

  /** Gives the table to show, which is none while a request to leave it is on its way. */
  #takeSeat(seating: Seating | null): SomeTable | null {
    if (seating && this.#table?.id === seating.match) {
      this.#table.resume(seating);
      return this.current.table;
    }
    this.#table?.abandon();
    const { clock, seed, client, shelf } = this.#visit;
    const leaving = (): void => {
      if (this.#table?.id === seating?.match) this.#change({ table: null });
    };
    const table = seating && LoungeTable.open(seating, { connection: this.#connection, clock, seed, leaving });
    this.#table = table?.ok ? table.value : null;
    if (this.#table && client !== 'bot') keepHistory(this.#table, shelf);
    // A table of one game, whichever it is, is one of the union's members.
    return this.#table as SomeTable | null;
  }

  #lose(detail: string | null): void {
    if (this.#entered) {
      const where = `${this.#visit.url}${detail ? ` (${detail})` : ''}`;
      return this.#turnAway(
        `No lounge answers at ${where}: check the address, and that its host has it running.`,
        false,
      );
    }
    this.#dropRequests();
    this.#table?.disconnect();
    this.#change({ connection: 'reconnecting' });
  }

  #turnAway(reason: string, aboutName: boolean): void {
    this.#connection.close();
    this.#entered?.({ ok: false, reason, aboutName });
  }

  #answer(ref: number, result: Result<void>): void {
    this.#requests.get(ref)?.(result);
    this.#requests.delete(ref);
  }

  #dropRequests(): void {
    for (const ref of this.#requests.keys()) this.#answer(ref, OFFLINE);
    for (const found of this.#searches.splice(0)) found([]);
  }

  #change(changes: Partial<Lobby>): void {
    this.#lobby?.publish({ ...this.#lobby.current, ...changes });
  }
}
