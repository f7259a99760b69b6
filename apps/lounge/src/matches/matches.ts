import type { Cancel, Shape } from '@crosscade/core/kernel';
import { unwrap } from '@crosscade/core/kernel';
import type { Match } from '@crosscade/core/match';
import { firstDeal, openMatch } from '@crosscade/core/match';
import type { ChatLine, ToLounge } from '@crosscade/core/protocol';
import { onWire, refusal } from '@crosscade/core/protocol';
import type { News } from '../cluster/news.ts';
import type { House } from '../lobby/house.ts';
import type { Presence } from '../lobby/presence.ts';
import type { Ports } from '../ports.ts';
import type { Contestant, LogAppend, MatchHeader, Opening } from '../store/match-store.ts';
import type { Link } from '../transport/link.ts';
import { CpuQuota } from './cpu-quota.ts';
import type { MatchContext } from './live-match.ts';
import { LiveMatch } from './live-match.ts';
import type { MatchContest, MatchContests } from './match-contest.ts';
import type { Progress } from './progress.ts';
import { progressOf } from './progress.ts';
import { slowTurnOf } from './slow-turn.ts';
import { gameOf, isSlow } from './terms.ts';
import { Viewers } from './viewers.ts';

const EVICT_EVERY = 5_000;

type MatchPlan = Pick<MatchHeader, 'code' | 'terms' | 'contest'>;

export interface Dealt extends Opening {
  readonly match: Match<Shape>;
  readonly contest: MatchContest | null;
}

/** The matches in memory. One comes back from the store with its first viewer, and goes once its last has gone. */
export class Matches {
  readonly cpuQuota: CpuQuota;
  readonly viewers: Viewers;
  readonly #context: MatchContext;
  readonly #contests: MatchContests;
  readonly #byId = new Map<string, LiveMatch>();
  readonly #byPlayer = new Map<string, LiveMatch>();
  readonly #loading = new Map<string, Promise<LiveMatch | null>>();
  /** Matches with nobody on this node, and whether that was so at the last eviction too. */
  readonly #idle = new Map<LiveMatch, boolean>();
  #cancelEviction: Cancel | null = null;
  #stopped = false;

  constructor(ports: Ports, presence: Presence, house: House, contests: MatchContests, turned: MatchContext['turned']) {
    this.#contests = contests;
    this.cpuQuota = new CpuQuota(ports, presence);
    this.#context = {
      ports,
      presence,
      house,
      provisions: () => (contests.listInUse() ? { list: null } : house),
      cpuQuota: this.cpuQuota,
      eventsStored: 0,
      matchChanged: (match) => this.#noteChange(match),
      turned,
    };
    this.viewers = new Viewers(this.#context, this);
  }

  get count(): number {
    return this.#byId.size;
  }

  get eventsStored(): number {
    return this.#context.eventsStored;
  }

  all(): LiveMatch[] {
    return [...this.#byId.values()];
  }

  of(player: string): LiveMatch | undefined {
    return this.#byPlayer.get(player);
  }

  withId(id: string): LiveMatch | undefined {
    return this.#byId.get(id);
  }

  /** False if one of the players has taken another seat in the meantime, or the offer, if it was stored, has gone. */
  async open(plan: MatchPlan, players: readonly Contestant[], stored: boolean): Promise<boolean> {
    const dealt = await this.deal(plan, players);
    if (!(await this.#context.ports.store.openMatch(dealt, stored))) return false;
    this.opened(dealt);
    return true;
  }

  /** A match that is ready for the store. */
  async deal({ code, terms, contest: place }: MatchPlan, invited: readonly Contestant[]): Promise<Dealt> {
    const { ports, presence, provisions } = this.#context;
    const players = invited.map((one) => (presence.card(one.id)?.client === 'bot' ? { ...one, bot: true } : one));
    const game = gameOf(terms);
    const seed = players.some(({ level }) => level) ? ports.ids.secret() : undefined;
    const header = { id: ports.ids.id(), code, rulesVersion: game.rulesVersion, terms, players, seed, contest: place };
    const contest = await this.#contestOf(header);
    const setup = contest?.directorOf(header).setupFor?.(1);
    const deal =
      setup === undefined
        ? this.cpuQuota.spend(players, () => firstDeal(game, terms, ports.rng, provisions()))
        : ({ type: 'deal', first: 0, setup } as const);
    const [match, stamp] = [openMatch(game, terms, deal), (contest?.time ?? ports.time).now()];
    const slow = isSlow(header) ? slowTurnOf(header, match, stamp, 0) : undefined;
    const first = { match: header.id, seq: 0, events: [deal], stamp, at: 0, slow };
    return { header, first, date: ports.date(), mostSlow: ports.limits.slowMatches, match, contest };
  }

  /** Once it is stored. */
  opened({ header, first, match, contest }: Dealt): void {
    const { ports, presence } = this.#context;
    ports.peers.tell({ type: 'opened', header, first }, presence.nodesOf(header.players));
    if (first.slow) this.#context.turned(header, first.slow, 1);
    this.#welcome(this.#keep(header, { match, seq: 1, stamp: first.stamp, elapsed: 0 }, [], contest));
    ports.log.info({ match: header.id, game: header.terms.game }, 'match opened');
  }

  async hearOpened({ header, first }: News & { type: 'opened' }, node: string): Promise<void> {
    const contest = await this.#contestOf(header);
    const now = (contest?.time ?? this.#context.ports.time).now();
    const match = this.#keep(header, unwrap(progressOf({ ...header, ...first }, now)), [], contest);
    match.noteWatcher(node, 1);
    this.#welcome(match);
  }

  /** Seats a pupil again at the match of a class round that they have left. False if they have another seat. */
  async reseat(id: string, player: string): Promise<boolean> {
    const { store, peers } = this.#context.ports;
    const left = await this.load(id);
    const { contest, players } = left?.header ?? {};
    if (!left?.contest || !contest || !left.state.left[0] || players?.[0]?.id !== player) return false;
    const { at } = left.state.round;
    const entrant = { contest: contest.id, player, status: 'playing' } as const;
    const back = {
      match: id,
      seq: left.seq,
      events: [{ type: 'return', seat: 0, at }],
      stamp: left.contest.time.now(),
      at,
    };
    if (!(await store.append({ ...back, seats: player, entrant }))) return false;
    peers.tell({ type: 'returned', match: id, player });
    await this.load(id);
    return true;
  }

  /** For the matches of a contest that has been deleted. */
  forget(match: LiveMatch): void {
    for (const player of match.seats.seated) this.#context.presence.seat(player, null);
    this.#evict(match);
  }

  /** A match that cannot be read stays in the store as it is, and frees its seat so that the player can go on. */
  async loadSeatOf(player: string): Promise<LiveMatch | null> {
    const { store } = this.#context.ports;
    const [seat] = await store.seatsOf([player]);
    const match = seat ? await this.load(seat.match) : null;
    if (seat && !match) await store.vacate(seat);
    // The news that they have left may not have come to this node.
    if (!seat) await this.of(player)?.follow();
    return match;
  }

  /** Players who are here already are told of their seats. */
  async load(id: string): Promise<LiveMatch | null> {
    const live = this.#byId.get(id);
    if (live) {
      if (this.#idle.has(live)) this.#idle.set(live, false);
      // Whoever comes over from another node must not be shown less than they have seen there.
      if (this.#context.ports.peers.possible) await live.follow();
      this.askForNews([live]);
      return live;
    }
    const loading = this.#loading.get(id) ?? this.#read(id).finally(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
    return loading;
  }

  /** Of the nodes that their players are on. The computer may move on any. */
  askForNews(matches: readonly LiveMatch[]): void {
    const { ports, presence } = this.#context;
    const asked = new Map<string | null, Pick<LogAppend, 'match' | 'seq'>[]>();
    for (const { header, seq } of ports.peers.count > 0 ? matches : []) {
      const nodes = presence.nodesOf(header.players);
      for (const node of header.players.every(({ level }) => level) ? [null] : new Set(nodes))
        (asked.get(node) ?? asked.set(node, []).get(node))?.push({ match: header.id, seq });
    }
    for (const [node, held] of asked)
      ports.peers.tell({ type: 'watching', matches: held }, node === null ? undefined : [node]);
  }

  /** The match, once any reading of it is over: news that comes meanwhile may be newer than what is read. */
  async whenLoaded(id: string): Promise<LiveMatch | undefined> {
    await this.#loading.get(id);
    return this.#byId.get(id);
  }

  /** Where this connection of a player plays. */
  tableOf(player: string, link: Link): LiveMatch | undefined {
    return this.of(player) ?? this.viewers.sittingAt(link);
  }

  submit(player: string, request: ToLounge & { type: 'move' | 'command' }, link: Link): Promise<void> | void {
    const match = this.tableOf(player, link);
    if (match?.header.id === request.match) return match.submit(player, request, link);
    link.send({ type: 'rejected', match: request.match, n: request.n, ...onWire(refusal('no-seat')) });
  }

  /** Whether the player can take a new seat. One at a finished match is given up for it. */
  async free(player: string): Promise<boolean> {
    const match = this.of(player);
    if (match?.over) await match.dismiss(player);
    return !this.#byPlayer.has(player);
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    this.#cancelEviction?.();
    await Promise.all(this.all().map((match) => match.stop()));
  }

  async #read(id: string): Promise<LiveMatch | null> {
    const { store, time, log } = this.#context.ports;
    const [stored, chat] = await Promise.all([store.match(id), store.lines(id)]);
    const contest = stored && (await this.#contestOf(stored));
    const progress = progressOf(stored, (contest?.time ?? time).now());
    if (stored && progress.ok) {
      const { code, rulesVersion, terms, players, seed } = stored;
      const header = { id, code, rulesVersion, terms, players, seed, contest: stored.contest };
      const rated = progress.value.match.round.ending && (await store.lastRated(id));
      const match = this.#keep(header, { ...progress.value, rated }, chat, contest);
      this.askForNews([match]);
      return match;
    }
    if (stored && !progress.ok) log.error({ match: id, cause: progress.reason }, 'match cannot be read');
    return null;
  }

  async #contestOf({ contest }: MatchHeader): Promise<MatchContest | null> {
    return contest ? this.#contests.load(contest.id) : null;
  }

  #keep(header: MatchHeader, progress: Progress, chat: readonly ChatLine[], contest: MatchContest | null): LiveMatch {
    const { ports, presence } = this.#context;
    const known = this.#byId.get(header.id);
    if (known) return known;
    const match = new LiveMatch(this.#context, header, progress, chat, contest);
    this.#byId.set(header.id, match);
    for (const player of match.slow ? [] : match.seats.seated) {
      this.#byPlayer.set(player, match);
      for (const link of presence.linksOf(player)) {
        this.viewers.release(link);
        link.send(match.seated(player));
      }
    }
    this.#noteChange(match);
    if (this.#stopped) void match.stop();
    else this.#cancelEviction ??= ports.clock.after(EVICT_EVERY, () => this.#evictIdle());
    return match;
  }

  /** A tournament's slow matches come by the dozen, so nobody is seated at those unasked. */
  #welcome(match: LiveMatch): void {
    if (match.slow && !match.header.contest) this.viewers.seatIdle(match);
  }

  #noteChange(match: LiveMatch): void {
    const { ports, presence } = this.#context;
    const { header, seats, audience } = match;
    if (this.#byId.get(header.id) !== match) return;
    for (const { id } of header.players) {
      if (this.of(id) !== match) continue;
      const seated = seats.seated.includes(id);
      if (!seated) this.#byPlayer.delete(id);
      presence.seat(id, seated ? seats : null);
    }
    match.contest?.matchChanged(match);
    this.viewers.noteSeen(match);
    // Two computers hold no seat.
    if (seats.seated.length > 0 || !seats.over) {
      if (audience.empty) this.#idle.set(match, false);
      else this.#idle.delete(match);
      return;
    }
    this.#evict(match);
    if (audience.chat.length > 0)
      ports.store.dropLines(header.id).catch((error: unknown) => ports.log.warn({ err: error }, 'chat not dropped'));
  }

  #evict(match: LiveMatch): void {
    void match.stop();
    for (const { id } of match.header.players) if (this.of(id) === match) this.#byPlayer.delete(id);
    this.viewers.forget(match);
    this.#byId.delete(match.header.id);
    this.#idle.delete(match);
  }

  /** Also notes lounge time, which matters only while there are matches: a crash sets it back to the last note. */
  #evictIdle(): void {
    const { store, clock, time, log } = this.#context.ports;
    for (const [match, wasIdle] of this.#idle) {
      if (!match.audience.empty) this.#idle.delete(match);
      else if (wasIdle && !match.contest?.watched && !(match.thinking && (match.slow || match.header.contest)))
        this.#evict(match);
      else this.#idle.set(match, true);
    }
    store.saveUptime(time.now()).catch((error: unknown) => log.warn({ err: error }, 'uptime not stored'));
    this.#cancelEviction = this.count > 0 ? clock.after(EVICT_EVERY, () => this.#evictIdle()) : null;
  }
}
