import type { Question, Thought } from '@crosscade/ai/think';
import type { Cancel, Level, Millis, Result, Seat, Shape } from '@crosscade/core/kernel';
import { other } from '@crosscade/core/kernel';
import type { MatchView, Request } from '@crosscade/core/match';
import { computerId } from '@crosscade/core/protocol';
import type { Ports } from '../ports.ts';
import type { Contestant, MatchHeader } from '../store/match-store.ts';

export type Think = (question: Question) => Promise<Thought>;

export const computerAt = (level: Level): Contestant => ({ id: computerId(level), name: 'Computer', level });

/** How long a move is held back, so that a person can follow it. */
const PACE: Millis = 800;
const MOST_TRIES = 3;

/** One question at a time, and a rest after each, so that the computer keeps to its share of a core however many it plays. */
export function withinQuota(think: Think, { clock, limits }: Pick<Ports, 'clock' | 'limits'>): Think {
  let rested: Promise<unknown> = Promise.resolve();
  return (question) => {
    let start = 0;
    const thought = rested.then(() => ((start = clock.now()), think(question)));
    const rest = (): Promise<void> | undefined => {
      const time = Math.floor((clock.now() - start) * (100 / limits.computerPercent - 1));
      return time > 0 ? new Promise((resolve) => clock.after(time, resolve)) : undefined;
    };
    rested = thought.then(rest, rest);
    return thought;
  };
}

interface Table {
  readonly header: MatchHeader;
  submit(request: Request): Promise<Result<void>>;
  gesture(gesture: unknown): void;
}

/**
 * The computer at one table. Each node that holds the match runs one. They think alike, and a request names the
 * counter that it was thought out for, so the log takes each move once.
 */
export class ComputerPlayer {
  readonly seat: Seat;
  readonly #level: Level;
  readonly #table: Table;
  readonly #ports: Pick<Ports, 'time' | 'think' | 'log'>;
  /** Names the request in hand. One that it no longer names has been abandoned. */
  #task: string | null = null;
  #timers: Cancel[] = [];
  #latest: MatchView<Shape> | null = null;

  constructor(seat: Seat, level: Level, table: Table, ports: Pick<Ports, 'time' | 'think' | 'log'>) {
    this.seat = seat;
    this.#level = level;
    this.#table = table;
    this.#ports = ports;
  }

  get busy(): boolean {
    return this.#task !== null;
  }

  see(seen: MatchView<Shape>): void {
    const { round, counter, actors, paused, ready, commands } = (this.#latest = seen);
    const goOn =
      ready[other(this.seat)] || this.#table.header.players.every(({ level }) => level)
        ? commands.find((command) => command === 'ready' || command === 'rematch')
        : undefined;
    const task = goOn || (actors.includes(this.seat) && !paused) ? `${round} ${counter} ${goOn}` : null;
    if (task === this.#task) return;
    this.stop();
    this.#task = task;
    if (task !== null) void this.#act(task, { round, n: counter + 1 }, goOn);
  }

  stop(): void {
    this.#task = null;
    for (const cancel of this.#timers.splice(0)) cancel();
  }

  #wait(delay: Millis): Promise<void> {
    return new Promise((resolve) => this.#timers.push(this.#ports.time.after(delay, resolve)));
  }

  /** A computer that keeps failing gives up the round, where it would otherwise hang the table. */
  async #act(task: string, place: Pick<Request, 'round' | 'n'>, command?: 'ready' | 'rematch'): Promise<void> {
    for (let tries = 0; this.#task === task;) {
      const action = command
        ? { command }
        : tries < MOST_TRIES
          ? await this.#choose(task)
          : ({ command: 'resign' } as const);
      if (this.#task !== task) return;
      const answer = action && (await this.#table.submit({ ...place, ...action }));
      if (answer?.ok) return;
      if (answer?.code !== 'not-stored') tries++;
      if (this.#task === task) await this.#wait(PACE);
    }
  }

  async #choose(task: string): Promise<{ readonly move: unknown } | null> {
    const { header } = this.#table;
    const { think, log, time } = this.#ports;
    if (!this.#latest) return null;
    const { view, round, at, actors } = this.#latest;
    // Only the lounge knows the seed, so nobody can work out the computer's fleet.
    const question = {
      game: header.terms.game,
      level: this.#level,
      seed: header.seed ?? '',
      turn: { view, round, at, seat: this.seat },
    };
    const thinking = think(question as Question).catch(
      (error: unknown) => void log.warn({ err: error }, 'computer failed'),
    );
    const [thought] = await Promise.all([thinking, this.#wait(actors.length === 1 ? PACE : 0)]);
    if (!thought || this.#task !== task) return null;
    const { duration = 0, gestures = [] } = thought.performance ?? {};
    for (const { after, gesture } of gestures) this.#timers.push(time.after(after, () => this.#table.gesture(gesture)));
    if (duration > 0) await this.#wait(duration);
    return { move: thought.move };
  }
}
