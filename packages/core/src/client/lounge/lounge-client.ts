import type { GameId } from '../../games/registry.ts';
import type { Cancel, Millis, Result } from '../../kernel/index.ts';
import { DONE, must, ok, refuse, seededRng } from '../../kernel/index.ts';
import type { Terms } from '../../match/index.ts';
import type { Boards, FromLounge, LobbyEntry, Order, Seating, ToLounge } from '../../protocol/index.ts';
import { parseChat, PROTOCOL } from '../../protocol/index.ts';
import { keepHistory } from '../history/keeping.ts';
import type { Watchable } from '../signal.ts';
import { Signal } from '../signal.ts';
import { loadToken, saveToken } from '../storage/tokens.ts';
import type { SomeTable } from '../table.ts';
import { resumeLink, socketUrl } from './address.ts';
import { Connection } from './connection.ts';
import type { Lobby } from './lobby.ts';
import { myOffer } from './lobby.ts';
import { withNews } from './lobby-news.ts';
import { LoungeTable } from './lounge-table.ts';
import type { Question } from './requests.ts';
import { Requests } from './requests.ts';
import type { TurnedAway, Visit } from './visit.ts';
import { noAnswer } from './visit.ts';

export type Entry = { readonly ok: true; readonly value: LoungeClient } | TurnedAway;

const UNANSWERED = refuse('This lounge cannot do that: ask its host to update Crosscade.');

/** One player's presence in a lounge. It outlives any number of dropped connections. */
export class LoungeClient implements Watchable<Lobby> {
  readonly #visit: Visit;
  readonly #connection: Connection;
  readonly #requests: Requests;
  #entered: ((entry: Entry) => void) | null;
  #lobby: Signal<Lobby> | null = null;
  #table: LoungeTable<GameId> | null = null;
  #token: string | null;
  #watchingLobby = false;

  /** Tries once. Only a client that has been let in keeps trying. */
  static async enter(visit: Visit): Promise<Entry> {
    const token = visit.pass === undefined ? await loadToken(visit.shelf, visit.url, visit.name) : null;
    return new Promise((entered) => new LoungeClient(visit, token, entered));
  }

  private constructor(visit: Visit, token: string | null, entered: (entry: Entry) => void) {
    const { url, dial, clock, seed } = visit;
    this.#visit = visit;
    this.#token = token;
    this.#entered = entered;
    this.#connection = new Connection({
      url: socketUrl(url),
      dial,
      clock,
      rng: seededRng(`${seed}/retries`),
      hello: () => this.#hello(),
      heard: (message) => this.#hear(message),
      lost: (detail) => this.#lose(detail),
    });
    this.#requests = new Requests(this.#connection);
  }

  get current(): Lobby {
    return must(this.#lobby, 'a welcome').current;
  }

  subscribe(listener: (lobby: Lobby) => void): Cancel {
    return must(this.#lobby, 'a welcome').subscribe(listener);
  }

  /** The players, the matches and the chat cost the lounge something, so ask for them only while they are on screen. */
  watchLobby(watch: boolean): void {
    this.#watchingLobby = watch;
    this.#connection.tell({ type: 'lobby', watch });
  }

  /** Finds players beyond the capped list, by part of their name. */
  search(name: string): Promise<readonly LobbyEntry[]> {
    return this.#requests.search(name);
  }

  /** By the time this, `invite` or `quick` succeeds, `myOffer` shows it, unless a match has begun at once. */
  challenge(player: string, terms: Terms): Promise<Result<void>> {
    return this.#ask({ type: 'challenge', to: player, terms });
  }

  invite(terms: Terms): Promise<Result<void>> {
    return this.#ask({ type: 'invite', terms });
  }

  /** Plays whoever waits for the same game, on their terms, or else waits on these. */
  quick(terms: Terms): Promise<Result<void>> {
    return this.#ask({ type: 'quick', terms });
  }

  /** A match for one, refereed by the lounge. */
  solo(terms: Terms): Promise<Result<SomeTable>> {
    return this.#askForTable({ type: 'solo', terms });
  }

  /** Takes up a challenge or an invite, if it is to one of `games`. The offer that my match came from leads back to it. */
  accept(code: string, games?: readonly GameId[]): Promise<Result<SomeTable>> {
    return this.#askForTable({ type: 'accept', code, games: games && [...games] });
  }

  decline(code: string): Promise<Result<void>> {
    return this.#ask({ type: 'decline', code });
  }

  withdraw(code: string): Promise<Result<void>> {
    return this.#ask({ type: 'withdraw', code });
  }

  /** The table's `leave` command ends it. */
  spectate(match: string): Promise<Result<SomeTable>> {
    return this.#askForTable({ type: 'watch', match });
  }

  /** In the lobby, or with a table's id to the other player there. */
  say(typed: string, match?: string): Promise<Result<void>> {
    const text = parseChat(typed);
    return text.ok ? this.#ask({ type: 'say', text: text.value, match }) : Promise.resolve(text);
  }

  async boards(): Promise<Result<Boards>> {
    const answer = await this.#requests.ask({ type: 'boards' });
    return !answer.ok ? answer : answer.value.boards ? ok(answer.value.boards) : UNANSWERED;
  }

  /** A link that makes another device this player, seat and all, once and for `life` only. This one is then sent away. */
  async handover(): Promise<Result<{ readonly link: string; readonly life: Millis }>> {
    const answer = await this.#requests.ask({ type: 'handover' });
    if (!answer.ok) return answer;
    const { pass } = answer.value;
    return pass ? ok({ link: resumeLink(this.current.url, pass.code), life: pass.life }) : UNANSWERED;
  }

  /** For the host. */
  order(order: Order): Promise<Result<void>> {
    return this.#ask({ type: 'host', order });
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
  hangUp(notice: string | null = null, dismissal?: string): void {
    this.#connection.close();
    this.#requests.dropAll();
    this.#table?.disconnect();
    this.#table?.abandon();
    this.#change({ connection: 'closed', notice, dismissal });
  }

  /** A link works once, so it goes only with the first hello. */
  #hello(): ToLounge {
    const { name, client, password, pass, key } = this.#visit;
    const who = this.#lobby ? { name: this.current.me.name } : { name, pass, key };
    return { type: 'hello', protocol: PROTOCOL, client, token: this.#token ?? undefined, password, ...who };
  }

  async #ask(question: Question): Promise<Result<void>> {
    const answer = await this.#requests.ask(question);
    return answer.ok ? DONE : answer;
  }

  async #askForTable(question: Question): Promise<Result<SomeTable>> {
    const answer = await this.#requests.ask(question);
    if (!answer.ok) return answer;
    return this.current.table ? ok(this.current.table) : refuse('That match is over.');
  }

  #hear(message: FromLounge): void {
    if (message.type === 'welcome') return this.#welcome(message);
    if (message.type === 'goodbye') return this.#hearGoodbye(message);
    if (!this.#lobby) return;
    switch (message.type) {
      case 'pong':
        return;
      case 'done':
      case 'refused':
      case 'found':
        if (message.type === 'refused' && message.ref === undefined) this.#change({ notice: message.reason });
        return this.#requests.hear(message);
      case 'seated':
        return this.#change({
          ...this.#takeSeat(message),
          ...(this.#table?.id !== this.current.table?.id && { notice: null }),
        });
      case 'update':
      case 'rejected':
      case 'gesture':
        return this.#hearTable(message);
      default:
        if (message.type === 'you') void this.#keepToken(message.you.name);
        return this.#lobby.publish(withNews(this.current, message));
    }
  }

  #hearGoodbye({ why, reason }: FromLounge & { type: 'goodbye' }): void {
    const about = { aboutName: why === 'name', ...(why === 'password' && ({ aboutPassword: true } as const)) };
    if (this.#entered) this.#turnAway({ ok: false, reason, ...about });
    else if (why !== 'later') this.hangUp(reason, why);
  }

  #hearTable(message: FromLounge & { type: 'update' | 'rejected' | 'gesture' }): void {
    const table = this.#table;
    if (table?.id !== message.match) return;
    table.hear(message);
    const { seat, left } = table.current;
    if (seat !== null && left[seat]) this.#change(this.#takeSeat(null));
  }

  #welcome({ you, token, url, house, offers, seating }: FromLounge & { type: 'welcome' }): void {
    const { name, pass, url: dialled } = this.#visit;
    const fresh = token !== this.#token;
    this.#token = token;
    // A renamed player's token stays under the old name too, so that a reload cannot undo the renaming.
    const names = new Set(fresh || you.name !== name ? [you.name, ...(pass === undefined ? [name] : [])] : []);
    const saved = Promise.all([...names].map((known) => this.#keepToken(known)));
    if (this.#watchingLobby) this.watchLobby(true);
    const watched = !seating && this.#table?.current.seat === null ? this.#table.id : null;
    const lobby = { connection: 'live', me: you, house, url: url ?? dialled, offers } as const;
    const seat = watched ? { table: this.current.table, tableChat: [] } : this.#takeSeat(seating);
    this.#change({ ...lobby, ...seat });
    this.#lobby ??= new Signal<Lobby>({
      ...lobby,
      ...seat,
      players: [],
      total: 0,
      matches: [],
      chat: [],
      notice: null,
    });
    if (watched) void this.#watchAgain(watched);
    const entered = this.#entered;
    this.#entered = null;
    // The token is the only way back to a seat, so it is stored before one can be taken.
    void saved.then(() => entered?.({ ok: true, value: this }));
  }

  async #watchAgain(match: string): Promise<void> {
    const answer = await this.spectate(match);
    if (answer.ok || this.#table?.id !== match || this.current.connection !== 'live') return;
    this.#change({ ...this.#takeSeat(null), notice: answer.reason });
  }

  #keepToken(name: string): Promise<void> {
    return saveToken(this.#visit.shelf, this.#visit.url, name, must(this.#token, 'a token'));
  }

  /** Gives the table to show, which is none while a request to leave it is on its way. */
  #takeSeat(seating: Seating | null): Pick<Lobby, 'table' | 'tableChat'> {
    const tableChat = seating?.chat ?? [];
    if (seating && this.#table?.id === seating.match && this.#table.current.seat === seating.seat) {
      this.#table.resume(seating);
      return { table: this.current.table, tableChat };
    }
    this.#table?.abandon();
    const { clock, seed, client, shelf } = this.#visit;
    const leaving = (): void => {
      if (this.#table?.id !== seating?.match) return;
      if (seating?.seat !== null) return this.#change({ table: null });
      this.#connection.tell({ type: 'watch', match: null });
      this.#change(this.#takeSeat(null));
    };
    const table = seating && LoungeTable.open(seating, { connection: this.#connection, clock, seed, leaving });
    this.#table = table?.ok ? table.value : null;
    if (this.#table && client !== 'bot') keepHistory(this.#table, shelf);
    // A table of one game, whichever it is, is one of the union's members.
    return { table: this.#table as SomeTable | null, tableChat };
  }

  #lose(detail: string | null): void {
    if (this.#entered) return this.#turnAway(noAnswer(this.#visit, detail));
    this.#change({ connection: 'reconnecting' });
    this.#requests.dropAll();
    this.#table?.disconnect();
  }

  #turnAway(refusal: TurnedAway): void {
    this.#connection.close();
    this.#entered?.(refusal);
  }

  #change(changes: Partial<Lobby>): void {
    this.#lobby?.publish({ ...this.#lobby.current, ...changes });
  }
}
