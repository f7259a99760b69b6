import { DRAW } from '../draw.ts';
import type { Rivals } from './pair.ts';
import { movesIn, seat, TIC_TAC_TOE } from './pair.ts';
import type { Player, State } from './player.ts';

/** A long series of drawn tic-tac-toe rounds, which makes a move when it is told to. */
export class Series {
  readonly #rivals: Rivals;
  /** Who may move, as that player has been told. Nobody may while a move is on its way, or between rounds. */
  #onTurn: Player | undefined;
  #moves = 0;
  #flight: { readonly to: Player; readonly sentAt: number; readonly landed: (ms: number) => void } | undefined;

  static async between(rivals: Rivals): Promise<Series> {
    await seat(rivals, { ...TIC_TAC_TOE, rounds: 999 });
    return new Series(rivals);
  }

  private constructor(rivals: Rivals) {
    this.#rivals = rivals;
    this.#onTurn = rivals[0];
    for (const [index, player] of rivals.entries()) {
      let readyAfter = 0;
      player.onState = (state) => {
        this.#saw(player, index, state);
        if (!state.commands.includes('ready') || readyAfter === state.round) return;
        readyAfter = state.round;
        player.command('ready');
      };
    }
  }

  /** Gives the move's time to the opponent, or null if the lounge still owes an answer to the last one. */
  move(): Promise<number> | null {
    const [mover, cell] = [this.#onTurn, DRAW[this.#moves]];
    if (!mover || cell === undefined) return null;
    const to = this.#rivals[mover === this.#rivals[0] ? 1 : 0];
    this.#onTurn = undefined;
    return new Promise((landed) => {
      this.#flight = { to, sentAt: performance.now(), landed };
      mover.move({ cell: cell + 1 });
    });
  }

  #saw(player: Player, index: number, state: State): void {
    const flight = this.#flight;
    if (flight) {
      if (player !== flight.to || movesIn(state) !== this.#moves + 1) return;
      this.#flight = undefined;
      flight.landed(performance.now() - flight.sentAt);
    }
    if (!state.actors.some((actor) => actor === index)) return;
    this.#onTurn = player;
    this.#moves = movesIn(state);
  }
}
