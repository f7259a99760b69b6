import type { Action, Key, Scene } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { ButtonRow } from '../../games/board.ts';

const STEPS: Readonly<Record<Key, number>> = { left: -1, up: -1, backtab: -1, right: 1, down: 1, tab: 1 };

const isOnShow = ({ command }: Action, over: boolean): boolean => over || command === 'claim';

/**
 * The buttons under a board. The one that goes on has the focus until another is `chosen`. Once it has been pressed none
 * has, so that one more Enter does not leave.
 */
export function buttonsOf<K extends GameId>(
  { actions, snapshot }: Scene<K, unknown>,
  chosen: string | null,
): ButtonRow {
  const over = snapshot.ending !== null;
  const buttons = snapshot.playback ? [] : actions.filter((action) => isOnShow(action, over));
  const focus = buttons.findIndex(({ label, command }) =>
    chosen === null ? command === 'ready' || command === 'rematch' : label === chosen,
  );
  return { buttons, focus };
}

/** The label that a key moves the focus to, null for the board, and undefined if it is no key for that. */
export function steppedButton<K extends GameId>(
  scene: Scene<K, unknown>,
  chosen: string | null,
  key: Key,
): string | null | undefined {
  const { buttons, focus } = buttonsOf(scene, chosen);
  const step = STEPS[key];
  if (step === undefined || buttons.length === 0) return undefined;
  if (scene.snapshot.ending) return buttons.at(focus < 0 ? Math.min(0, step) : (focus + step) % buttons.length)?.label;
  // In play the arrows belong to the board, and Tab goes to the claim and back.
  return focus >= 0 ? null : key === 'tab' ? buttons[0]?.label : undefined;
}
