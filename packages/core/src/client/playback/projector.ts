import type { GameId, Shapes } from '../../games/registry.ts';
import { games } from '../../games/registry.ts';
import type { Cancel, Clock, Millis, Result, Seat } from '../../kernel/index.ts';
import { DONE, refuse, seededRng } from '../../kernel/index.ts';
import type { Command, Match } from '../../match/index.ts';
import { Referee } from '../../match/index.ts';
import { clamp } from '../play/presenter.ts';
import { Signal } from '../signal.ts';
import type { Playback, Player, Snapshot, Table } from '../table.ts';

export interface Frame<K extends GameId> extends Pick<Playback, 'caption' | 'hand'> {
  readonly match: Match<Shapes[K]>;
  /** How long it stays while the reel runs. */
  readonly stays: Millis;
}

/** A replay or a tutorial. Frames are made on demand, since a long round would not fit in memory. */
export interface Reel<K extends GameId> {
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

export function stillOf<K extends GameId>(
  { game, players, seat }: Pick<Reel<K>, 'game' | 'players' | 'seat'>,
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

/** Shows a reel as a table, so that the game's own screen draws it. */
export class Projector<K extends GameId> implements Table<K> {
  readonly game: K;
  readonly id: string;
  readonly seed: string;
  readonly #reel: Reel<K>;
  readonly #clock: Clock;
  readonly #snapshots: Signal<Snapshot<K>>;
  #cancelNext: Cancel | null = null;

  constructor(reel: Reel<K>, clock: Clock, playing: boolean) {
    this.game = reel.game;
    this.id = this.seed = reel.kind;
    this.#reel = reel;
    this.#clock = clock;
    this.#snapshots = new Signal(this.#thread(0, playing));
  }

  get current(): Snapshot<K> {
    return this.#snapshots.current;
  }

  subscribe(listener: (snapshot: Snapshot<K>) => void): Cancel {
    return this.#snapshots.subscribe(listener);
  }

  wind(step: number, playing: boolean): void {
    this.#snapshots.publish(this.#thread(step, playing));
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

  #thread(wanted: number, wantsToPlay: boolean): Snapshot<K> {
    const { kind, length: steps } = this.#reel;
    const step = clamp(Math.round(wanted) || 0, 0, steps - 1);
    const playing = wantsToPlay && step < steps - 1;
    const { match, caption, hand, stays } = this.#reel.frame(step);
    this.close();
    if (playing) this.#cancelNext = this.#clock.after(stays, () => this.wind(step + 1, true));
    const still = stillOf(this.#reel, match);
    return {
      ...still,
      startedAt: this.#clock.now() - still.at,
      playback: { kind, step, steps, playing, caption, hand },
    };
  }
}
