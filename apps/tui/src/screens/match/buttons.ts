import type { Action, Key, Scene } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { BoardButtons, ButtonRow } from '../../games/board.ts';

const STEPS: Readonly<Record<Key, number>> = { left: -1, up: -1, backtab: -1, right: 1, down: 1, tab: 1 };

const NO_BUTTONS: BoardButtons = { buttons: [], takesTab: false };

const underBoard = <K extends GameId>({ actions, snapshot: { ending, playback } }: Scene<K, unknown>): Action[] =>
  playback ? [] : actions.filter(({ command }) => ending !== null || command === 'claim');

/** Which of a match's buttons the keys are on. */
export class ButtonFocus {
  /** The label of the one that the player has moved to. */
  chosen: string | null = null;

  /**
   * The buttons under the board. The one that goes on has the focus until another is chosen. Once it has been pressed
   * none has, so that one more Enter does not leave.
   */
  row<K extends GameId>(scene: Scene<K, unknown>): ButtonRow {
    const buttons = underBoard(scene);
    return { buttons, focus: this.#focusIn(buttons) };
  }

  /** Whether the key was for the buttons. In play the keys belong to the board, until Tab leads off it. */
  key<K extends GameId>(scene: Scene<K, unknown>, key: Key, own = NO_BUTTONS): boolean {
    const buttons = [...own.buttons, ...underBoard(scene)];
    const [focus, step] = [this.#focusIn(buttons), STEPS[key]];
    if (focus >= 0 && (key === 'enter' || key === 'space')) buttons[focus]?.run();
    else if (scene.snapshot.ending) {
      if (step === undefined || buttons.length === 0) return false;
      this.chosen = buttons.at(focus < 0 ? Math.min(0, step) : (focus + step) % buttons.length)?.label ?? null;
    } else {
      const onButtons = step !== undefined && (focus >= 0 || (key === 'tab' && !own.takesTab));
      this.chosen = (onButtons && buttons[focus + step]?.label) || null;
      // Past the last button, Tab goes round to the board's first place.
      return this.chosen !== null || (onButtons && key !== 'tab');
    }
    return true;
  }

  #focusIn(buttons: readonly Action[]): number {
    if (this.chosen === null && buttons.some(({ main }) => main)) return buttons.findIndex(({ main }) => main);
    return buttons.findIndex(({ label, command }) =>
      this.chosen === null ? command === 'ready' || command === 'rematch' : label === this.chosen,
    );
  }
}
