import type { GameId, Shapes } from '../../games/registry.ts';
import type { Cancel, Clock, Millis, Seat } from '../../kernel/index.ts';
import type { MatchView } from '../../match/index.ts';
import type { Bot } from '../bot.ts';

export interface Hands<K extends GameId> {
  /** Whether the move was accepted. */
  play(move: Shapes[K]['move']): boolean;
  resign(): void;
}

/** Asks a bot for its moves, and holds each one back just long enough for a person to follow it. */
export class ComputerSeat<K extends GameId> {
  readonly seat: Seat;
  readonly #bot: Bot<K>;
  readonly #hands: Hands<K>;
  readonly #clock: Clock;
  readonly #pace: Millis;
  #abandonThought: Cancel | null = null;
  #reviewed = 0;

  constructor(seat: Seat, bot: Bot<K>, hands: Hands<K>, clock: Clock, pace: Millis) {
    this.seat = seat;
    this.#bot = bot;
    this.#hands = hands;
    this.#clock = clock;
    this.#pace = pace;
  }

  see({ view, round, ending, actors, paused }: MatchView<Shapes[K]>): void {
    const turn = { view, round, seat: this.seat };
    if (ending && this.#reviewed < round) {
      this.#reviewed = round;
      this.#bot.review?.(turn);
    }
    if (paused || !actors.includes(this.seat)) return this.#stopThinking();
    if (this.#abandonThought) return;

    let wanted = true;
    let cancelPause: Cancel | undefined;
    // There is nothing to follow while both seats act at once.
    const pace = actors.length === 1 ? this.#pace : 0;
    const pause = pace > 0 && new Promise<void>((resolve) => (cancelPause = this.#clock.after(pace, resolve)));
    this.#abandonThought = () => {
      wanted = false;
      cancelPause?.();
    };
    const finish = (move: Shapes[K]['move'] | null): void => {
      if (!wanted) return;
      this.#stopThinking();
      // A bot that fails or breaks the rules loses the round, where it would otherwise hang the table.
      if (move === null || !this.#hands.play(move)) this.#hands.resign();
    };
    const thought = (async () => this.#bot.move(turn))().catch(() => null);
    void Promise.all([thought, pause]).then(([move]) => finish(move));
  }

  close(): void {
    this.#stopThinking();
    this.#bot.close?.();
  }

  #stopThinking(): void {
    this.#abandonThought?.();
    this.#abandonThought = null;
  }
}
