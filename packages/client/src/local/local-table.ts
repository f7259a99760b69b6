import type { Adviser, Advisers, BotMaker } from '@crosscade/ai/bot';
import type { GameId, Shapes } from '@crosscade/core/games';
import { games } from '@crosscade/core/games';
import type { Cancel, Clock, Millis, Result, Seat } from '@crosscade/core/kernel';
import { DONE, ok, other, refuse } from '@crosscade/core/kernel';
import type { Command, Match, Ruling } from '@crosscade/core/match';
import { Referee, restoreMatch } from '@crosscade/core/match';
import { keepDailyResult } from '../daily/recording.ts';
import { keepHistory } from '../history/recording.ts';
import { Signal } from '../signal.ts';
import type { DocumentStore } from '../storage/document-store.ts';
import type { Elsewhere } from '../storage/saved-matches.ts';
import type { Snapshot, Table } from '../table.ts';
import { HAS_LEFT, ONLY_WATCHING } from '../table.ts';
import { ComputerSeat } from './computer-seat.ts';
import type { LocalMatch } from './local-match.ts';
import { chanceFor, withoutRepeats } from './local-match.ts';
import { MatchSaver } from './match-saver.ts';
import { afterRound, NO_RUN } from './run.ts';

export interface LocalPorts {
  readonly clock: Clock;
  readonly bots: BotMaker;
  /** They give hints to a player who is alone at the table. */
  readonly advisers?: Advisers;
  /** How long the computer holds back a move. */
  readonly pace?: Millis;
  /** Enters each round in its players' history, and keeps the match under this id until it is left, unless told that it is not to be resumed. */
  readonly keep?: { readonly documents: DocumentStore; readonly id: string; readonly resumable?: boolean };
}

export interface LocalTable<K extends GameId> extends Table<K> {
  /** Stops the computer and the timers without leaving the match, which can be opened again as last saved. */
  close(): void;
}

export type SomeLocalTable = { [K in GameId]: LocalTable<K> }[GameId];

const PACE = 800;

const NO_EXTRAS = { gesture: null, hint: null };

type Submission = { readonly move: unknown } | { readonly command: Command };

class DeviceTable<K extends GameId> implements LocalTable<K> {
  readonly game: K;
  readonly id: string;
  readonly seed: string;
  readonly #ports: LocalPorts;
  readonly #saver: MatchSaver | null;
  readonly #oneDevice: boolean;
  readonly #snapshots: Signal<Snapshot<K>>;
  readonly #adviser: Adviser<K> | undefined;
  #referee: Referee<Shapes[K]>;
  #computers: readonly ComputerSeat<K>[];
  #local: LocalMatch;
  #extras: Pick<Snapshot<K>, 'gesture' | 'hint'> = NO_EXTRAS;
  /** Who holds the device, and the round in which they have lifted the curtain. */
  #deviceHolder: { readonly seat: Seat | null; readonly liftedIn: number | null };
  #counter: number;
  #covered = false;
  #closed = false;

  constructor(game: K, local: LocalMatch, match: Match<Shapes[K]>, ports: LocalPorts) {
    const { players, seed } = local;
    const { keep, clock } = ports;
    const people = match.round.seats.filter((seat) => !players[seat]?.level);
    this.game = game;
    this.id = keep?.id ?? seed;
    this.seed = seed;
    this.#ports = ports;
    this.#local = local;
    this.#oneDevice = people.length === 2;
    this.#deviceHolder = { seat: people[0] ?? null, liftedIn: null };
    this.#counter = Math.max(...match.counters);
    this.#adviser = match.round.seats.length === 1 ? ports.advisers?.[game] : undefined;
    this.#saver = keep && keep.resumable !== false ? new MatchSaver(keep, clock, (by) => this.#catchUp(by)) : null;
    this.#referee = this.#refereeFor(match);
    this.#computers = this.#seatComputers();
    this.#snapshots = new Signal(this.#takeSnapshot());
    this.#save(this.current);
    if (keep) keepHistory<K>(this, keep.documents, () => this.#saver?.accepted);
    if (keep) keepDailyResult<K>(this, { ...keep, clock }, () => this.#saver?.accepted);
    this.#updateComputers();
  }

  get current(): Snapshot<K> {
    return this.#snapshots.current;
  }

  subscribe(listener: (snapshot: Snapshot<K>) => void): Cancel {
    return this.#snapshots.subscribe(listener);
  }

  play(move: Shapes[K]['move']): Promise<Result<void>> {
    const { curtain, seat } = this.current;
    return Promise.resolve(curtain ? refuse('Lift the curtain first.') : this.#submit(seat, { move }));
  }

  gesture(): void {
    // Nobody else is looking at another screen.
  }

  command(command: Command): Promise<Result<void>> {
    const { curtain, round, seat } = this.current;
    if (curtain && command === 'ready') {
      this.#deviceHolder = { seat, liftedIn: round };
      this.#snapshots.publish(this.#takeSnapshot());
      return Promise.resolve(DONE);
    }
    if (command === 'hint' && seat !== null) return this.#giveHint(seat);
    if (seat === null && !this.current.commands.includes(command)) return Promise.resolve(refuse(ONLY_WATCHING));
    // Somebody who watches two computers speaks for the first of them.
    const speaker = seat ?? 0;
    const answer = this.#submit(speaker, { command });
    const waitingForOther = answer.ok && this.#referee.match.ready[speaker];
    // At one device, one key speaks for both seats.
    return Promise.resolve(waitingForOther ? this.#submit(other(speaker), { command }) : answer);
  }

  /** Saving on the way back is also how a table learns of what was played elsewhere meanwhile. */
  cover(covered: boolean): void {
    if (this.#closed || this.current.left.includes(true)) return;
    this.#covered = covered;
    const [{ paused }, { match }] = [this.current, this.#referee];
    this.#referee.adopt({ events: [], match, paused: this.#isPaused(match) });
    const snapshot = this.#takeSnapshot();
    this.#save(snapshot);
    this.#updateComputers();
    if (snapshot.paused !== paused) this.#snapshots.publish(snapshot);
  }

  close(): void {
    if (this.#closed) return;
    if (!this.current.left.includes(true)) this.#save(this.#takeSnapshot());
    this.#closed = true;
    this.#stop();
  }

  #stop(): void {
    this.#referee.stop();
    for (const computer of this.#computers) computer.close();
  }

  #isPaused({ round }: Match<Shapes[K]>): boolean {
    return games[this.game].realTime && !round.ending && (this.#covered || this.#local.paused === true);
  }

  #refereeFor(match: Match<Shapes[K]>): Referee<Shapes[K]> {
    const options = {
      hints: this.#adviser !== undefined,
      game: withoutRepeats(games[this.game], () => this.#local.run),
      once: this.#local.daily !== undefined,
      clock: this.#ports.clock,
      solo: !this.#oneDevice,
      chance: (round: number) => chanceFor(this.seed, round),
      onDue: () => this.#adopt(this.#referee.lapse()),
    };
    const referee = new Referee(options, match, this.#local.elapsed);
    if (this.#isPaused(match)) referee.adopt({ events: [], match, paused: true });
    return referee;
  }

  /** Another window has played on, so this table's copy is replaced by the stored match. */
  #catchUp(stored: Elsewhere): void {
    if (this.#closed) return;
    this.#stop();
    const match = stored === 'left' ? null : restoreMatch(games[this.game], stored as LocalMatch<K>);
    if (stored === 'left' || !match?.ok) {
      this.#closed = true;
      return this.#snapshots.publish({
        ...this.current,
        ending: null,
        left: [true, true],
        commands: [],
        caughtUp: true,
      });
    }
    this.#local = stored;
    this.#extras = NO_EXTRAS;
    this.#deviceHolder = { ...this.#deviceHolder, liftedIn: null };
    this.#counter = Math.max(this.#counter, ...match.value.counters);
    this.#referee = this.#refereeFor(match.value);
    this.#computers = this.#seatComputers();
    this.#updateComputers();
    this.#snapshots.publish({ ...this.#takeSnapshot(), caughtUp: true });
  }

  async #giveHint(seat: Seat): Promise<Result<void>> {
    const asked = this.#submit(seat, { command: 'hint' });
    if (!asked.ok) return asked;
    const { view, round, at, counter, hint } = this.current;
    const advice = await this.#adviser?.({ view, round, at, seat }, hint);
    if (!advice) return refuse('There is no hint to give.');
    // The player has moved on while the adviser was thinking.
    if (this.current.counter !== counter) return DONE;
    this.#show({ hint: advice.hint });
    return advice.move === undefined ? DONE : this.#submit(seat, { move: advice.move });
  }

  #show(extras: Partial<Pick<Snapshot<K>, 'gesture' | 'hint'>>): void {
    this.#extras = { ...this.#extras, ...extras };
    this.#snapshots.publish({ ...this.current, ...extras, caughtUp: undefined });
  }

  #seatComputers(): ComputerSeat<K>[] {
    return this.#referee.match.round.seats.flatMap((seat) => this.#computerIn(seat) ?? []);
  }

  #computerIn(seat: Seat): ComputerSeat<K> | null {
    const { bots, clock, pace = PACE } = this.#ports;
    const level = this.#local.players[seat]?.level;
    if (!level) return null;
    const actions = {
      play: (move: unknown) => this.#submit(seat, { move }).ok,
      gesture: (gesture: Shapes[K]['gesture']) => this.#show({ gesture }),
      resign: () => void this.#submit(seat, { command: 'resign' }),
    };
    const breathe = (): Promise<void> => new Promise((resolve) => clock.after(0, resolve));
    const bot = bots(this.game, level, `${this.seed}/computer/${seat}`, breathe);
    // A bot that learns must know after a reload what it knew before.
    const { earlier, dealt } = this.#referee.match;
    for (const [index, { state, at, ending }] of earlier.entries()) {
      const view = games[this.game].view(state, 'revealed');
      bot.review?.({ view, seat, at, round: dealt - earlier.length + index, won: ending?.verdicts[seat] === 'won' });
    }
    return new ComputerSeat(seat, bot, actions, clock, pace);
  }

  #updateComputers(): void {
    for (const computer of this.#computers) {
      const seen = this.#referee.view(computer.seat);
      computer.see({ ...seen, paused: seen.paused || this.#covered });
    }
  }

  #submit(seat: Seat | null, action: Submission): Result<void> {
    if (this.#closed) return refuse(HAS_LEFT);
    if (seat === null) return refuse(ONLY_WATCHING);
    const ruling = this.#referee.rule(seat, { round: this.#referee.match.dealt, n: ++this.#counter, ...action });
    if (!ruling.ok) return ruling;
    this.#adopt(ruling.value);
    return DONE;
  }

  #adopt(ruling: Ruling<Shapes[K]>): void {
    if (ruling.match.dealt !== this.#referee.match.dealt) this.#extras = NO_EXTRAS;
    this.#noteEnding(ruling.match);
    this.#referee.adopt(ruling);
    const snapshot = this.#takeSnapshot();
    const paused = ruling.paused ?? this.#local.paused;
    this.#local = { ...this.#local, paused, events: [...this.#local.events, ...ruling.events] };
    // The other seat's readiness follows at once, so the moment between the two is neither saved nor shown.
    if (snapshot.ready.includes(true)) return;
    this.#save(snapshot);
    this.#updateComputers();
    this.#snapshots.publish(snapshot);
    if (snapshot.left.includes(true)) this.close();
  }

  #noteEnding({ round: { ending, assisted, setup } }: Match<Shapes[K]>): void {
    if (!ending || this.#referee.match.round.ending) return;
    const item = games[this.game].solo?.itemName(setup, 1);
    this.#local = { ...this.#local, run: afterRound(this.#local.run ?? NO_RUN, ending.verdicts[0], assisted, item) };
  }

  #save({ left, series, at }: Snapshot<K>): void {
    const state = left.includes(true) ? 'left' : series.over ? 'finished' : 'unfinished';
    this.#saver?.save({ ...this.#local, elapsed: at }, state);
  }

  /** Computers have no secrets from the person who watches them. */
  #spectatorView(): Pick<Snapshot<K>, 'view' | 'commands'> {
    const commands = this.#referee
      .view(0)
      .commands.filter((command) => ['ready', 'rematch', 'leave'].includes(command));
    return { view: games[this.game].view(this.#referee.match.round.state, 'revealed'), commands };
  }

  #takeSnapshot(): Snapshot<K> {
    const { actors, round, ending } = this.#referee.view('spectator');
    const [next] = actors;
    if (this.#oneDevice && next !== undefined && !actors.some((seat) => seat === this.#deviceHolder.seat)) {
      this.#deviceHolder = { seat: next, liftedIn: null };
    }
    const { seat, liftedIn } = this.#deviceHolder;
    const curtain = this.#oneDevice && games[this.game].secrets && !ending && liftedIn !== round;
    const seen = this.#referee.view(curtain || seat === null ? 'spectator' : seat);
    return {
      ...seen,
      ...(seat === null && this.#spectatorView()),
      ...(curtain && { commands: ['ready', 'leave'] }),
      terms: this.#referee.match.terms,
      players: this.#local.players,
      seat,
      oneDevice: this.#oneDevice,
      curtain,
      connected: true,
      startedAt: this.#ports.clock.now() - seen.at,
      transcript: this.#referee.transcript(),
      playback: null,
      ...(this.#local.daily ? { daily: this.#local.daily } : { run: this.#local.run ?? NO_RUN }),
      ...this.#extras,
    };
  }
}

/** Opens a new match or a saved one, against the computer or for two people at one device. */
export function openLocalTable(local: LocalMatch, ports: LocalPorts): Result<SomeLocalTable> {
  const open = <K extends GameId>(typed: LocalMatch<K>): Result<LocalTable<K>> => {
    const id: K = typed.terms.game;
    const match = restoreMatch(games[id], typed);
    return match.ok ? ok(new DeviceTable(id, local, match.value, ports)) : match;
  };
  // A table of one game, whichever it is, is one of the union's members.
  return open(local) as Result<SomeLocalTable>;
}
