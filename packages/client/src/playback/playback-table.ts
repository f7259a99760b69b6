import type { GameId, Shapes } from '@crosscade/core/games';
import { games } from '@crosscade/core/games';
import type { Cancel, Clock, Millis, Result, Seat } from '@crosscade/core/kernel';
import { DONE, refuse, seededRng } from '@crosscade/core/kernel';
import type { Command, Match } from '@crosscade/core/match';
import { Referee } from '@crosscade/core/match';
import { clamp } from '../play/presenter.ts';
import { Signal } from '../signal.ts';
import type { Playback, Player, Snapshot, Table } from '../table.ts';

export interface Frame<K extends GameId> extends Pick<Playback, 'caption' | 'hand'> {
  readonly match: Match<Shapes[K]>;
  /** How long it stays while the frames are playing. */
  readonly stays: Millis;
}

/** A replay or a tutorial. Frames are made on demand, since a long round would not fit in memory. */
export interface Frames<K extends GameId> {
  readonly game: K;
  readonly kind: Playback['kind'];
  readonly players: readonly Player[];
  /** Whose eyes it is seen through. With nobody's, every secret shows. */
  readonly seat: Seat | null;
  readonly length: number;
  frame(step: number): Frame<K>;
}

const STOPPED: Clock = { now: () => 0, after: () => () => undefined };

const ONLY_SHOWING = refuse('This is only being shown: nobody can move here.');

export function snapshotOf<K extends GameId>(
  { game, players, seat }: Pick<Frames<K>, 'game' | 'players' | 'seat'>,
  match: Match<Shapes[K]>,
): Snapshot<K> {
  const rules = games[game];
  const referee = new Referee(
    { game: rules, clock: STOPPED, chance: () => seededRng(''), onDue: () => undefined },
    match,
  );
  const seen = referee.view(seat ?? 'spectator');
  return {
    ...seen,
    view: seat === null ? rules.view(match.round.state, 'revealed') : seen.view,
    commands: ['leave'],
    deadline: null,
    terms: match.terms,
    players,
    seat,
    oneDevice: false,
    curtain: false,
    connected: true,
    startedAt: 0,
    gesture: null,
    hint: null,
    transcript: null,
    playback: null,
  };
}

/** Shows frames as a table, so that the game's own screen draws it. */
export class PlaybackTable<K extends GameId> implements Table<K> {
  readonly game: K;
  readonly id: string;
  readonly seed: string;
  readonly #frames: Frames<K>;
  readonly #clock: Clock;
  readonly #snapshots: Signal<Snapshot<K>>;
  #cancelNext: Cancel | null = null;

  constructor(frames: Frames<K>, clock: Clock, playing: boolean) {
    this.game = frames.game;
    this.id = this.seed = frames.kind;
    this.#frames = frames;
    this.#clock = clock;
    this.#snapshots = new Signal(this.#goTo(0, playing));
  }

  get current(): Snapshot<K> {
    return this.#snapshots.current;
  }

  subscribe(listener: (snapshot: Snapshot<K>) => void): Cancel {
    return this.#snapshots.subscribe(listener);
  }

  seek(step: number, playing: boolean): void {
    this.#snapshots.publish(this.#goTo(step, playing));
  }

  play(): Promise<Result<void>> {
    return Promise.resolve(ONLY_SHOWING);
  }

  gesture(): void {
    // There is nobody to show it to.
  }

  command(command: Command): Promise<Result<void>> {
    if (command === 'leave') this.close();
    return Promise.resolve(command === 'leave' ? DONE : ONLY_SHOWING);
  }

  close(): void {
    this.#cancelNext?.();
    this.#cancelNext = null;
  }

  #goTo(wanted: number, wantsToPlay: boolean): Snapshot<K> {
    const { kind, length: steps } = this.#frames;
    const step = clamp(Math.round(wanted) || 0, 0, steps - 1);
    const playing = wantsToPlay && step < steps - 1;
    const { match, caption, hand, stays } = this.#frames.frame(step);
    this.close();
    if (playing) this.#cancelNext = this.#clock.after(stays, () => this.seek(step + 1, true));
    const snapshot = snapshotOf(this.#frames, match);
    return {
      ...snapshot,
      startedAt: this.#clock.now() - snapshot.at,
      playback: { kind, step, steps, playing, caption, hand },
    };
  }
}
