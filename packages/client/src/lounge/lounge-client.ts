import type { GameId } from '@crosscade/core/games';
import type { Cancel, Millis, Result } from '@crosscade/core/kernel';
import { DONE, must, ok, refuse, seededRng } from '@crosscade/core/kernel';
import type { Terms } from '@crosscade/core/match';
import type {
  Boards,
  ContestRequest,
  DailyRow,
  FromLounge,
  LobbyEntry,
  Order,
  Profile,
  Seating,
  ToLounge,
} from '@crosscade/core/protocol';
import { parseChat, PROTOCOL } from '@crosscade/core/protocol';
import type { Replay } from '../playback/replay.ts';
import type { Watchable } from '../signal.ts';
import { Signal } from '../signal.ts';
import type { SomeTable } from '../table.ts';
import { holdsSeat, isSlowMatch } from '../table.ts';
import { resumeLink, socketUrl } from './address.ts';
import type { Cause } from './connection.ts';
import { Connection } from './connection.ts';
import { DailySharing } from './daily-sharing.ts';
import type { Lobby } from './lobby.ts';
import { myOffer } from './lobby.ts';
import { welcomed, withNews } from './lobby-news.ts';
import type { Login, Tokens, TurnedAway } from './login.ts';
import { keepToken, noAnswer, tokensFor } from './login.ts';
import type { LoungeTable } from './lounge-table.ts';
import type { Question, Reply } from './requests.ts';
import { Requests } from './requests.ts';
import { TableKeeper } from './table-keeper.ts';

export type LoginResult = { readonly ok: true; readonly value: LoungeClient } | TurnedAway;

/** One player's presence in a lounge. It outlives any number of dropped connections. */
export class LoungeClient implements Watchable<Lobby> {
  readonly #login: Login;
  readonly #connection: Connection;
  readonly #requests: Requests;
  readonly #dailies: DailySharing;
  readonly #keeper: TableKeeper;
  /** Resolves `enter`, and is null from then on. */
  #settleLogin: ((result: LoginResult) => void) | null;
  #lobby: Signal<Lobby> | null = null;
  #tokens: Tokens;
  /** Why the lounge keeps us waiting at its door. */
  #waitingFor: string | null = null;
  /** Called when the lounge has heard that a link's token has arrived. */
  #confirmed: (() => void) | null = null;
  /** How many requests are on their way that may lead to a table. */
  #asking = 0;
  #watchingLobby = false;
  #watchedBoard: string | null = null;

  /** Tries once. Only a client that has been let in keeps trying. */
  static async enter(login: Login): Promise<LoginResult> {
    const tokens = await tokensFor(login);
    return new Promise((settleLogin) => new LoungeClient(login, tokens, settleLogin));
  }

  private constructor(login: Login, tokens: Tokens, settleLogin: (result: LoginResult) => void) {
    const { url, dial, clock, seed } = login;
    this.#login = login;
    this.#tokens = tokens;
    this.#settleLogin = settleLogin;
    this.#connection = new Connection({
      url: socketUrl(url),
      dial,
      clock,
      rng: seededRng(`${seed}/retries`),
      hello: () => this.#hello(),
      heard: (message) => this.#hear(message),
      lost: (cause) => this.#lose(cause),
    });
    this.#requests = new Requests(this.#connection);
    this.#dailies = new DailySharing(login, this.#requests);
    const change = (changes: Partial<Lobby>): void => this.#change(changes);
    this.#keeper = new TableKeeper({ login, connection: this.#connection, lobby: () => this.current, change });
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

  /** Finds players beyond the capped list, by part of their name. With `away`, those who are not here too. */
  search(name: string, away?: boolean): Promise<readonly LobbyEntry[]> {
    return this.#requests.search(name, away);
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

  /** At one of my slow matches. The table's `leave` command gets up, and gives up nothing. */
  sit(match: string): Promise<Result<SomeTable>> {
    return this.#askForTable({ type: 'sit', match });
  }

  /** In the lobby, or with a table's id to the other player there. */
  say(typed: string, match?: string): Promise<Result<void>> {
    const text = parseChat(typed);
    return text.ok ? this.#ask({ type: 'say', text: text.value, match }) : Promise.resolve(text);
  }

  async boards(): Promise<Result<Boards>> {
    const answer = await this.#requests.ask({ type: 'boards' });
    return answer.ok ? ok(answer.value.boards) : answer;
  }

  /** What the lounge's players have made of today's puzzles, the best first. */
  dailies(): Promise<Result<readonly DailyRow[]>> {
    return this.#dailies.rows();
  }

  async profile(player: string): Promise<Result<Profile>> {
    const answer = await this.#requests.ask({ type: 'profile', player });
    return answer.ok ? ok(answer.value.profile) : answer;
  }

  /** Of a series that a profile lists. */
  async replay({ match, round }: Pick<Profile['series'][number], 'match' | 'round'>): Promise<Result<Replay>> {
    const answer = await this.#requests.ask({ type: 'replay', match, round });
    if (!answer.ok) return answer;
    const { replay } = answer.value;
    return ok({ ...replay, players: replay.players.map(({ name, level }) => ({ name, level })) });
  }

  /** A link that makes another device this player, seat and all, once and for `life` only. This one is then sent away. */
  async handover(): Promise<Result<{ readonly link: string; readonly life: Millis }>> {
    const answer = await this.#requests.ask({ type: 'handover' });
    if (!answer.ok) return answer;
    const { pass } = answer.value;
    return ok({ link: resumeLink(this.current.url, pass.code), life: pass.life });
  }

  contest<Q extends ContestRequest>(request: Q): Promise<Result<Reply<Q>>> {
    return this.#requests.ask(request);
  }

  /** Keeps `tournament`, or for a host a class round's `board`, up to date until it is cancelled. */
  watchBoard(id: string, answered?: (answer: Result<unknown>) => void): Cancel {
    const watch = (watched: string | null): Promise<Result<unknown>> =>
      this.contest({ type: 'contest', act: 'watch', id: (this.#watchedBoard = watched) });
    void watch(id).then(answered);
    return () => void (this.#watchedBoard === id && watch(null));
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
    this.#keeper.table?.disconnect();
    this.#keeper.table?.abandon();
    this.#change({ connection: 'closed', notice, dismissal });
  }

  /** A link works once, so it goes only with the first hello. */
  #hello(): ToLounge {
    const { name, client, password, pass, key, door } = this.#login;
    const who = this.#lobby ? { name: this.current.me.name } : { name, pass, key };
    return { type: 'hello', protocol: PROTOCOL, client, ...this.#tokens, password, door, ...who };
  }

  async #ask(question: Question): Promise<Result<void>> {
    this.#asking++;
    const answer = await this.#requests.ask(question).finally(() => this.#asking--);
    return answer.ok ? DONE : answer;
  }

  async #askForTable(question: Question): Promise<Result<SomeTable>> {
    const answer = await this.#ask(question);
    if (!answer.ok) return answer;
    return this.current.table ? ok(this.current.table) : refuse('That match is over.');
  }

  #hear(message: FromLounge): void {
    if (message.type === 'welcome') return this.#welcome(message);
    if (message.type === 'goodbye') return this.#hearGoodbye(message);
    if (message.type === 'waiting') return this.#wait(message.reason);
    if (!this.#lobby) return;
    switch (message.type) {
      case 'pong':
        return this.#confirmed?.();
      case 'done':
      case 'refused':
      case 'found':
        if (message.type === 'refused' && message.ref === undefined) this.#change({ notice: message.reason });
        return this.#requests.hear(message);
      case 'seated':
        return this.#hearSeated(message);
      case 'update':
      case 'rejected':
      case 'gesture':
        return this.#keeper.hear(message);
      default:
        if (message.type === 'you') void this.#keepToken(message.you.name);
        return this.#lobby.publish(withNews(this.current, message, this.#login.clock.now()));
    }
  }

  #wait(reason: string): void {
    if (this.#lobby) return this.#change({ notice: reason });
    if (reason === this.#waitingFor) return;
    this.#waitingFor = reason;
    this.#login.waiting?.(reason, () =>
      this.#turnAway({ ok: false, reason: 'You have stopped waiting.', why: 'later' }),
    );
  }

  #hearGoodbye({ why, code, reason }: FromLounge & { type: 'goodbye' }): void {
    if (this.#settleLogin && !(this.#lobby && why === 'later')) this.#turnAway({ ok: false, why, code, reason });
    else if (why !== 'later') this.hangUp(reason, why);
  }

  /** When a slow match begins unasked, a player who is outside the lobby stays where they are. */
  #hearSeated(seating: Seating): void {
    const fresh = seating.match !== this.current.table?.id;
    const sits = seating.seat !== null && isSlowMatch(seating);
    const unasked = fresh && sits && this.#asking === 0 && !this.#watchingLobby && !myOffer(this.current);
    if (unasked) return this.#connection.tell({ type: 'sit', match: null });
    const seen = sits && seating.state.series.over ? seating.match : null;
    const slow = this.current.slow.filter(({ match }) => match !== seen);
    this.#change({ ...this.#keeper.take(seating), slow, ...(fresh && { notice: null }) });
  }

  #welcome(welcome: FromLounge & { type: 'welcome' }): void {
    const { you, token, seating, dailies = false } = welcome;
    const { name, pass, key, alias, url: dialled } = this.#login;
    const fresh = token !== this.#tokens.token || alias !== undefined;
    this.#tokens = { token };
    // A renamed player's token stays under the old name too, so that a reload cannot undo the renaming.
    const names = new Set(fresh || you.name !== name ? [you.name, ...(pass === undefined ? [name] : [])] : []);
    const saved = Promise.all([...names].map((kept) => this.#keepToken(kept)));
    if (this.#watchingLobby) this.watchLobby(true);
    const { table } = this.#keeper;
    const watched = !seating && table && !holdsSeat(table.current) ? table : null;
    if (this.#watchedBoard !== null) this.watchBoard(this.#watchedBoard);
    const seated = seating !== null && seating.match !== table?.id;
    const seat = watched ? { table: this.current.table, tableChat: [] } : this.#keeper.take(seating);
    const now = this.#login.clock.now();
    const lobby = { ...welcomed(this.#lobby?.current, welcome, { dialled, now, seated }), ...seat };
    if (this.#lobby) this.#lobby.publish(lobby);
    else this.#lobby = new Signal<Lobby>(lobby);
    if (watched) void this.#reopen(watched);
    // Any message spends a link, which has to wait until the token is stored.
    void saved.then(() => this.current.connection === 'closed' || this.#dailies.start(dailies));
    // The token is the only way back to a seat, so it is stored before one can be taken, and before a link is spent.
    if (this.#settleLogin)
      void saved.then(() => (pass === undefined && key === undefined ? this.#finishEntering() : this.#spendLink()));
  }

  #spendLink(): void {
    this.#confirmed = () => this.#finishEntering();
    this.#connection.request({ type: 'ping' });
  }

  #finishEntering(): void {
    this.#settleLogin?.({ ok: true, value: this });
    this.#settleLogin = this.#confirmed = null;
  }

  /** A reconnection restores only a held seat, so a watched or slow match has to be asked for again. */
  async #reopen(table: LoungeTable<GameId>): Promise<void> {
    const answer = await (table.current.seat === null ? this.spectate(table.id) : this.sit(table.id));
    if (answer.ok || this.#keeper.table !== table || this.current.connection !== 'live') return;
    this.#change({ ...this.#keeper.take(null), notice: answer.reason });
  }

  #keepToken(name: string): Promise<void> {
    return keepToken(this.#login, name, must(this.#tokens.token, 'a token'));
  }

  #lose(cause: Cause): void {
    // A phone that is locked while its owner waits at the door comes back to it.
    if (!this.#lobby && this.#waitingFor === null) return this.#turnAway(noAnswer(this.#login, cause));
    this.#change({ connection: 'reconnecting' });
    this.#requests.dropAll();
    this.#keeper.table?.disconnect();
  }

  #turnAway(refusal: TurnedAway): void {
    if (!this.#settleLogin) return;
    this.#connection.close();
    this.#settleLogin(refusal);
    this.#settleLogin = null;
  }

  #change(changes: Partial<Lobby>): void {
    if (changes.connection === 'closed') this.#dailies.stop();
    this.#lobby?.publish({ ...this.#lobby.current, ...changes });
  }
}
