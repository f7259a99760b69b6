import type { Presenter } from '../../play/presenter.ts';
import { ARROWS } from '../../play/presenter.ts';
import type { HangmanIntent, HangmanUi } from './controls.ts';
import { roleOf } from './controls.ts';
import { keysOf } from './display.ts';
import { presenter } from './presenter.ts';

/** How many keys make a row: three rows for most alphabets, and more for the long ones. */
export const keysAcross = (count: number): number =>
  [3, 4].map((rows) => Math.ceil(count / rows)).find((across) => across <= 12) ?? Math.min(16, Math.ceil(count / 5));

/** For a screen with no focus of its own: the arrows move over the keys, and Enter then guesses the one that they are on. */
export const presenterWithCursor: Presenter<'hangman', HangmanUi, HangmanIntent> = {
  ...presenter,
  onKey(ui, stage, key) {
    const keys = roleOf(stage.snapshot) === 'guessing' && ui.field === null ? keysOf(stage.snapshot.view) : [];
    const [arrow, chosen] = [ARROWS[key], keys[ui.cursor ?? -1]];
    if (arrow && keys.length > 0) {
      const step = arrow[0] + arrow[1] * keysAcross(keys.length);
      const moved = ui.cursor === null ? 0 : ui.cursor + step;
      const past = arrow[0] === 0 && moved >= 0 ? keys.length - 1 : (ui.cursor ?? 0);
      return { ui: { ...ui, cursor: keys[moved] ? moved : past } };
    }
    if (keys.length > 0 && key === 'tab') return presenter.onIntent(ui, stage, { type: 'open' });
    if (chosen && key === 'enter') return presenter.onIntent(ui, stage, { type: 'guess', text: chosen.letter });
    return chosen && key === 'escape' ? { ui: { ...ui, cursor: null } } : presenter.onKey(ui, stage, key);
  },
  actions: (ui, stage) =>
    presenter.actions(ui, stage).map((action) => (ui.cursor === null ? action : { ...action, key: 'tab' })),
  hints(ui, stage) {
    if (roleOf(stage.snapshot) !== 'guessing' || ui.field !== null) return presenter.hints(ui, stage);
    const arrows = { keys: 'Arrows', does: 'pick' };
    return ui.cursor === null ? [...presenter.hints(ui, stage), arrows] : [arrows, { keys: 'Enter', does: 'guess' }];
  },
};
