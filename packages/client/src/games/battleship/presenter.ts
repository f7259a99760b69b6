import { cellName, isSolo } from '@crosscade/core/games/battleship';
import type { Presenter } from '../../play/presenter.ts';
import { draft } from './draft.ts';
import * as firing from './firing.ts';
import { guide, narrate, prompt } from './narration.ts';
import * as placement from './placement.ts';
import { tutorial } from './tutorial.ts';
import type { BattleshipIntent, BattleshipUi, FiringIntent } from './ui.ts';
import { begin, notationAt, phaseOf } from './ui.ts';

const isFiring = (intent: BattleshipIntent): intent is FiringIntent => intent.type === 'aim' || intent.type === 'fire';

const PLACING_ACTIONS = [
  { label: 'Next ship', key: 'n', intent: { type: 'next' } },
  { label: 'Turn', key: 'r', intent: { type: 'turn' } },
  { label: 'Shuffle', key: 's', intent: { type: 'shuffle' } },
  { label: 'Ready', key: 'enter', intent: { type: 'ready' } },
] as const;

export const presenter: Presenter<'battleship', BattleshipUi, BattleshipIntent> = {
  begin,
  onKey(ui, stage, key) {
    const phase = phaseOf(stage.snapshot);
    if (phase === 'placing') return placement.onKey(ui, stage, key);
    return phase === 'firing' ? firing.onKey(ui, stage, key) : null;
  },
  onIntent(ui, stage, intent) {
    const phase = phaseOf(stage.snapshot);
    if (isFiring(intent)) return phase === 'firing' ? firing.onIntent(ui, stage, intent) : { ui };
    return phase === 'placing' ? placement.onIntent(ui, stage, intent) : { ui };
  },
  onLine: (ui, stage, text) => (phaseOf(stage.snapshot) === 'placing' ? placement : firing).onLine(ui, stage, text),
  actions: (_ui, { snapshot }) => (phaseOf(snapshot) === 'placing' ? PLACING_ACTIONS : []),
  hints({ marked }, stage) {
    const phase = phaseOf(stage.snapshot);
    if (phase === 'placing') return [{ keys: 'Arrows', does: 'move' }];
    if (phase !== 'firing') return [];
    const notation = notationAt(stage);
    return [
      { keys: `Arrows/${cellName(0, notation)}-${cellName(notation.size ** 2 - 1, notation)}`, does: 'aim' },
      { keys: 'Enter', does: stage.snapshot.view.options.salvo ? 'mark' : 'fire' },
      ...(marked.length > 0 ? [{ keys: 'Backspace', does: 'unmark' }] : []),
    ];
  },
  phase: ({ snapshot }) => phaseOf(snapshot),
  draft,
  prompt,
  progress: firing.progress,
  starter: (view) => (isSolo(view.options) ? null : view.first),
  playsAhead: (view) => isSolo(view.options),
  narrate,
  guide,
  tutorial,
};
