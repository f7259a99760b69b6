import type { Cancel, Clock, Game, House as Provisions, Millis, Result, Seat, Shape } from '@crosscade/core/kernel';
import { DONE, must, ok, other, parse, perSeat, SEATS, unwrap } from '@crosscade/core/kernel';
import type { Match, Request, Ruling } from '@crosscade/core/match';
import { extendMatch, Referee } from '@crosscade/core/match';
import type { ChatLine, FromLounge, Person, Seating, ToLounge } from '@crosscade/core/protocol';
import { onWire, refusal } from '@crosscade/core/protocol';
import type { News, Seats } from '../cluster/news.ts';
import type { House } from '../lobby/house.ts';
import type { Presence } from '../lobby/presence.ts';
import type { Ports } from '../ports.ts';
import type { Appended, LogAppend, MatchHeader, SlowTurn } from '../store/match-store.ts';
import type { RatedSeries } from '../store/result-store.ts';
import type { Link } from '../transport/link.ts';
import type { Asker } from './audience.ts';
import { Audience, EVERYBODY } from './audience.ts';
import { ComputerPlayer } from './computer-player.ts';
import type { CpuQuota } from './cpu-quota.ts';
import { Followers } from './followers.ts';
import { screened } from './free-text.ts';
import type { MatchContest } from './match-contest.ts';
import type { Progress } from './progress.ts';
import { progressOf } from './progress.ts';
import { consequencesOf, isOver, isRated } from './results.ts';
import { slowTurnOf } from './slow-turn.ts';
import { gameOf, isSlow } from './terms.ts';

export interface MatchContext {
  readonly ports: Ports;
  readonly presence: Presence;
  readonly house: House;
  /** What a round may be dealt from just now. */
  readonly provisions: () => Provisions;
  readonly cpuQuota: CpuQuota;
  /** Counted since the start, for the metrics. */
  eventsStored: number;
  /** Told when a series has ended or begun, a seat has been left, or somebody has come or gone. */
  matchChanged(match: LiveMatch): void;
  turned(header: MatchHeader, turn: SlowTurn, seq: number): void;
}

const MOST_TRIES = 5;
const RETRY_AFTER = 1_000;
const UNSAVED = refusal('not-stored');

/**
 * A match in memory, which is only a cache of its log. Nobody hears of an event before it is stored. Several nodes may
 * hold one match, and each runs its timers: the log takes one event at each place, so a timeout happens once.
 */
export class LiveMatch {
  readonly audience: Audience;
  readonly followers: Followers;
  readonly contest: MatchContest | null;
  /** It holds no seat, and nobody is away from it. */
  readonly slow: boolean;
  readonly #time: Clock;
  readonly #computers: readonly ComputerPlayer[];
  readonly #context: MatchContext;
  readonly #game: Game<Shape>;
  readonly #referee: Referee<Shape>;
  #header: MatchHeader;
  #seats: Seats;
  #seq: number;
  #stamp: Millis;
  #rated: RatedSeries | null;
  #queue: Promise<unknown> = Promise.resolve();
  #cancelRetry: Cancel | null = null;
  #stopped = false;

  constructor(
    context: MatchContext,
    header: MatchHeader,
    progress: Progress,
    chat: readonly ChatLine[],
    contest: MatchContest | null,
  ) {
    const { rng, limits } = context.ports;
    const time = (this.#time = contest?.time ?? context.ports.time);
    this.contest = contest;
    this.slow = isSlow(header);
    this.#context = context;
    this.#header = header;
    this.#game = gameOf(header.terms);
    this.#seq = progress.seq;
    this.#stamp = progress.stamp;
    this.#rated = progress.rated ?? null;
    this.audience = new Audience(header.id, context.presence, chat, () => this.#ratings());
    this.followers = new Followers(context.ports, context.presence, header.players);
    if (this.slow) this.audience.sitters = [[], []];
    const options = {
      game: this.#game,
      clock: time,
      chance: () => rng,
      house: context.provisions,
      grace: limits.graceSeconds * 1000,
      director: contest?.directorOf(header),
      onDue: () => void this.lapse(),
    };
    this.#referee = new Referee(options, progress.match, progress.elapsed);
    this.#seats = this.#readSeats();
    for (const { id, level } of header.players)
      if (!level && !this.slow && !context.presence.card(id)) this.#referee.setAway(this.#seatOf(id), true);
    // The log cannot tell when an absent player came, so a round that may still have been waiting starts its time again.
    const { seats, events } = progress.match.round;
    if (!this.slow && seats.length > 1 && events.every((event) => 'early' in event)) this.#referee.startAfresh();
    this.#computers = SEATS.flatMap((seat) => {
      const level = header.players[seat]?.level;
      const submit = (request: Request): Promise<Result<void>> => this.#decide(() => this.#referee.rule(seat, request));
      const gesture = (shown: unknown): void => this.audience.showGesture(seat, shown);
      return level ? [new ComputerPlayer(seat, level, { header, submit, gesture }, context.ports)] : [];
    });
    this.#wakeComputers();
  }

  get state(): Match<Shape> {
    return this.#referee.match;
  }

  /** Round time now. */
  get at(): Millis {
    return this.#referee.now();
  }

  /** After a change to its contest's clocks. */
  refresh(): void {
    if (this.#stopped) return;
    this.#referee.adopt({ events: [], match: this.#referee.match });
    this.audience.update(this.#referee, EVERYBODY);
  }

  get header(): MatchHeader {
    return this.#header;
  }

  get seats(): Seats {
    return this.#seats;
  }

  /** The place in the log of the next event. */
  get seq(): number {
    return this.#seq;
  }

  get over(): boolean {
    return isOver(this.#referee.match);
  }

  /** The computer has a move to make, so the match must stay in memory. */
  get thinking(): boolean {
    return this.#computers.some(({ busy }) => busy);
  }

  /** For a player, or with none for a spectator. */
  seating(player: string | null): Seating {
    const { id: match, terms, players, contest } = this.#header;
    const seat = player === null ? null : this.#seatOf(player);
    const [state, transcript] = [this.#referee.view(seat ?? 'spectator'), this.#referee.transcript() ?? undefined];
    return {
      match,
      seat,
      terms,
      players,
      contest: contest?.id,
      state,
      transcript,
      ratings: this.#ratings(),
      chat: seat === null ? [] : this.audience.chat,
    };
  }

  seated(player: string | null): FromLounge {
    return { type: 'seated', ...this.seating(player) };
  }

  async submit(player: string, request: Request, link: Link): Promise<void> {
    const { presence, house } = this.#context;
    const seat = this.#seatOf(player);
    const rule = (): Result<Ruling<Shape>> => {
      const clean = screened(this.#game, this.state, request, { me: presence.card(player), seat, house });
      return clean.ok ? this.#referee.rule(seat, clean.value) : clean;
    };
    const mayDeal = (): Result<Ruling<Shape>> => this.#context.cpuQuota.spend(this.#header.players, rule);
    const answer = await this.#decide('command' in request ? mayDeal : rule, { link, seat, n: request.n });
    if (!answer.ok) link.send({ type: 'rejected', match: this.#header.id, n: request.n, ...onWire(answer) });
  }

  /** Leaves on a player's behalf. */
  dismiss(player: string, { removed = false } = {}): Promise<Result<void>> {
    const seat = this.#seatOf(player);
    return this.#decide(() => {
      const { dealt, counters } = this.#referee.match;
      const ruling = this.#referee.rule(seat, { round: dealt, n: counters[seat] + 1, command: 'leave' });
      if (!ruling.ok || !removed) return ruling;
      const events = ruling.value.events.map((event) => (event.type === 'leave' ? { ...event, removed } : event));
      return ok({ events, match: { ...ruling.value.match, removed: seat } });
    });
  }

  /** Ends the series against these seats. */
  forfeit(seats: readonly Seat[]): Promise<Result<void>> {
    return this.#decide(() => this.#referee.forfeit(seats));
  }

  relay(player: string, { match, gesture }: ToLounge & { type: 'gesture' }): void {
    const seat = this.#seatOf(player);
    const parsed = parse(this.#game.schemas.gesture, gesture, 'gesture');
    if (!parsed.ok || match !== this.#header.id || this.#referee.match.round.ending) return;
    this.audience.showGesture(seat, parsed.value);
    this.followers.tell({ type: 'gesture', match, seat, gesture: parsed.value });
  }

  notePresence(player: string, here: boolean): void {
    const seat = this.#seatOf(player);
    const { waiting } = this.#referee;
    this.#referee.setAway(seat, !here);
    this.audience.update(this.#referee, waiting ? EVERYBODY : [other(seat), 'spectator']);
    this.#wakeComputers();
    this.#context.matchChanged(this);
  }

  rename({ id, name }: Person): void {
    const { audience } = this;
    const renamed = (person: Person): Person => (person.id === id ? { id, name } : person);
    this.#header = { ...this.#header, players: this.#header.players.map(renamed) };
    this.#seats = this.#readSeats();
    audience.chat = audience.chat.map((line) => ({ ...line, from: renamed(line.from) }));
    for (const seat of SEATS) for (const link of audience.linksOf(seat)) link.send(this.seated(audience.players[seat]));
    for (const link of audience.spectators) link.send(this.seated(null));
    this.#context.matchChanged(this);
  }

  /** Another node holds it as far as `seq`. What it has missed just before saying so, it has to read. */
  noteWatcher(node: string, seq: number): void {
    const news = { type: 'moved', match: this.#header.id, seq: this.#seq, events: [], stamp: this.#stamp } as const;
    if (this.followers.add(node) && seq < this.#seq) this.#context.ports.peers.tell(news, [node]);
  }

  /** Takes in what another node has stored: from its news if that fits on, and else from the log. */
  follow(news?: News & { type: 'moved' }): Promise<Result<void>> {
    return this.#inTurn(async () => {
      if (news && news.seq + news.events.length <= this.#seq) return DONE;
      if (news?.rated) this.#rated = news.rated;
      if (news?.seq !== this.#seq || !this.#extend(news)) await this.#reload();
      return DONE;
    });
  }

  /** Resolves once what is being stored has been answered. */
  async stop(): Promise<void> {
    this.#stopped = true;
    this.#cancelRetry?.();
    this.#referee.stop();
    for (const computer of this.#computers) computer.stop();
    await this.#queue;
  }

  #ratings(): Seating['ratings'] {
    const rated = this.#rated;
    return rated?.round === this.#referee.match.dealt && this.#context.house.rules.ratings ? rated.changes : undefined;
  }

  #wakeComputers(): void {
    if (!this.#stopped) for (const computer of this.#computers) computer.see(this.#referee.view(computer.seat));
  }

  /** Stores whatever time alone has brought. */
  async lapse(): Promise<void> {
    const answer = await this.#decide(() => ok(this.#referee.lapse()));
    if (answer.ok || this.#stopped) return;
    this.#cancelRetry = this.#context.ports.clock.after(RETRY_AFTER, () => void this.lapse());
  }

  /** One thing at a time. A fault in the rules or the store ends that request, and nothing else. */
  #inTurn(work: () => Promise<Result<void>>): Promise<Result<void>> {
    return (this.#queue = this.#queue.then(work).catch((error: unknown) => {
      this.#context.ports.log.error({ err: error, match: this.#header.id }, 'request failed');
      return UNSAVED;
    }));
  }

  #decide(rule: () => Result<Ruling<Shape>>, asker?: Asker): Promise<Result<void>> {
    return this.#inTurn(async () => {
      const { store } = this.#context.ports;
      for (let tries = 0; tries < MOST_TRIES && !this.#stopped; tries++) {
        const ruling = rule();
        // A refusal may only mean that this node has not yet heard of a move made on another.
        if (!ruling.ok && !(await this.#isBehind())) return ruling;
        const entry = ruling.ok && this.#entryFor(this.#referee.match, ruling.value);
        const appended: Appended | null | false = entry && (entry.events.length === 0 ? {} : await store.append(entry));
        if (entry && appended) {
          const { match, seq, events, stamp } = entry;
          this.#context.eventsStored += events.length;
          const { rated } = appended;
          if (rated) this.#rated = rated;
          if (events.length > 0) this.followers.tell({ type: 'moved', match, seq, events, stamp, rated });
          if (entry.slow && events.length > 0) this.#context.turned(this.#header, entry.slow, seq + events.length);
          this.#adopt(ruling.value, seq + events.length, events.length > 0 ? stamp : this.#stamp, asker);
          return DONE;
        }
        await this.#reload();
      }
      return UNSAVED;
    });
  }

  async #isBehind(): Promise<boolean> {
    const { store, peers } = this.#context.ports;
    return peers.possible && (await store.movedOn([{ match: this.#header.id, seq: this.#seq }])).length > 0;
  }

  #entryFor(before: Match<Shape>, { events, match }: Ruling<Shape>): LogAppend {
    const [header, stamp, last] = [this.#header, this.#time.now(), events.at(-1)];
    // A timeout is dated when it fell due, and a round's own time stops at its end, while the wait for the next runs on.
    const at = last?.type === 'deal' ? 0 : Math.max(match.round.at, this.#referee.now());
    return {
      match: header.id,
      seq: this.#seq,
      events,
      stamp,
      at,
      ...consequencesOf(this.#game, header, [before, match], this.#context.ports.date),
      slow: this.slow && !isOver(before) ? slowTurnOf(header, match, stamp, at) : undefined,
    };
  }

  #adopt(ruling: Ruling<Shape>, seq: number, stamp: Millis, asker?: Asker): void {
    const before = this.#referee.match;
    this.#seq = seq;
    this.#stamp = stamp;
    this.#referee.adopt(ruling);
    if (this.#stopped) this.#referee.stop();
    this.#wakeComputers();
    if (asker && ruling.match === before) return this.audience.update(this.#referee, [asker.seat], asker);
    this.audience.update(this.#referee, EVERYBODY, asker, !before.round.ending || before.dealt !== ruling.match.dealt);
    const sameSeats = ruling.match.left[0] === before.left[0] && ruling.match.left[1] === before.left[1];
    if (sameSeats && this.#seats.over === this.over) return;
    this.#seats = this.#readSeats();
    this.#context.matchChanged(this);
  }

  /** Whether these events, which another node has stored, fit on to this copy. */
  #extend({ events, stamp }: Pick<LogAppend, 'events' | 'stamp'>): boolean {
    const next = extendMatch(this.#game, this.#referee.match, events);
    if (next.ok) this.#adopt({ events: [], match: next.value }, this.#seq + events.length, stamp);
    return next.ok;
  }

  /** The log may have moved on without this copy. Only its end is read, so that a long match costs no more than a new one. */
  async #reload(): Promise<void> {
    const [{ store }, time] = [this.#context.ports, this.#time];
    const tail = await store.tail(this.#header.id, this.#seq);
    if (!tail) return;
    if (isRated(this.#header)) this.#rated = await store.lastRated(this.#header.id);
    this.#referee.forgetRefusals();
    if (this.#extend({ events: tail.events, stamp: Math.min(time.now(), tail.stamp) })) return;
    // An alarm has run here that the other node's move came just ahead of.
    const { match, seq, stamp } = unwrap(progressOf(await store.match(this.#header.id), time.now()));
    this.#adopt({ events: [], match }, seq, stamp);
  }

  #readSeats(): Seats {
    const { id: match, terms, players, contest } = this.#header;
    const { left } = this.#referee.match;
    const present = perSeat((seat) => (players[seat]?.level || left[seat] ? null : (players[seat]?.id ?? null)));
    this.audience.players = present;
    const seated = present.filter((id) => id !== null);
    return { match, game: terms.game, players, seated, over: this.over, hidden: contest?.order !== undefined };
  }

  #seatOf(player: string): Seat {
    const { players } = this.#header;
    return must(players[0]?.id === player ? 0 : players[1]?.id === player ? 1 : null, 'a seat');
  }
}
