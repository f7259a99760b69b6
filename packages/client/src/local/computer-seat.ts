import type { Bot, Performance, Turn } from '@crosscade/ai/bot';
import type { GameId, Shapes } from '@crosscade/core/games';
import type { Cancel, Clock, Millis, Seat } from '@crosscade/core/kernel';
import type { MatchView } from '@crosscade/core/match';

export interface SeatActions<K extends GameId> {
  /** Whether the move was accepted. */
  play(move: Shapes[K]['move']): boolean;
  gesture(gesture: Shapes[K]['gesture']): void;
  resign(): void;
}

/** Asks a bot for its moves, and holds each one back just long enough for a person to follow it. */
export class ComputerSeat<K extends GameId> {
  readonly seat: Seat;
  readonly #bot: Bot<K>;
  readonly #actions: SeatActions<K>;
  readonly #clock: Clock;
  readonly #pace: Millis;
  /** The timers of the move being made. Each move has its own list, so it can tell when it has been abandoned. */
  #timers: Cancel[] | null = null;
  #reviewed = 0;

  constructor(seat: Seat, bot: Bot<K>, actions: SeatActions<K>, clock: Clock, pace: Millis) {
    this.seat = seat;
    this.#bot = bot;
    this.#actions = actions;
    this.#clock = clock;
    this.#pace = pace;
  }

  see({ view, round, at, ending, actors, paused }: MatchView<Shapes[K]>): void {
    const turn = { view, round, at, seat: this.seat };
    if (ending && this.#reviewed < round) {
      this.#reviewed = round;
      this.#bot.review?.({ ...turn, won: ending.verdicts[this.seat] === 'won' });
    }
    if (paused || !actors.includes(this.seat)) this.#abandonMove();
    // There is nothing to follow while both seats act at once.
    else if (!this.#timers) void this.#move(turn, actors.length === 1 ? this.#pace : 0);
  }

  close(): void {
    this.#abandonMove();
    this.#bot.close?.();
  }

  async #move(turn: Turn<K>, pace: Millis): Promise<void> {
    const timers: Cancel[] = (this.#timers = []);
    const wait = (delay: Millis): Promise<void> =>
      new Promise((resolve) => (delay > 0 ? void timers.push(this.#clock.after(delay, resolve)) : resolve()));
    const thought = (async () => this.#bot.move(turn))().catch(() => null);
    const [move] = await Promise.all([thought, wait(pace)]);
    if (this.#timers !== timers) return;
    const performance = move === null ? undefined : this.#bot.perform?.(turn, move);
    if (performance) this.#actOut(performance, timers, () => this.#play(move));
    else this.#play(move);
  }

  #actOut({ duration, gestures }: Performance<K>, timers: Cancel[], done: () => void): void {
    for (const { after, gesture } of gestures)
      timers.push(this.#clock.after(after, () => this.#actions.gesture(gesture)));
    timers.push(this.#clock.after(duration, done));
  }

  /** A bot that fails or breaks the rules loses the round, where it would otherwise hang the table. */
  #play(move: Shapes[K]['move'] | null): void {
    this.#abandonMove();
    if (move === null || !this.#actions.play(move)) this.#actions.resign();
  }

  #abandonMove(): void {
    for (const cancel of this.#timers ?? []) cancel();
    this.#timers = null;
  }
}
