import { WEAPON_NAMES, WEAPONS } from '@crosscade/core/games/tangram';
import type { Presenter } from '../../play/presenter.ts';
import { onIntent, onKey, WEAPON_KEYS } from './controls.ts';
import { guide, narrate, prompt } from './narration.ts';
import { tutorial } from './tutorial.ts';
import type { TangramIntent, TangramUi } from './ui.ts';
import { freshUi, myRacer } from './ui.ts';

const HANDLING = [
  { label: 'Turn left', key: 'q', intent: { type: 'turn', by: -1 } },
  { label: 'Turn right', key: 'e', intent: { type: 'turn', by: 1 } },
  { label: 'Flip', key: 'w', intent: { type: 'flip' } },
  { label: 'Put back', key: 'backspace', intent: { type: 'lift' } },
] as const;

const FIRING = WEAPONS.map((weapon) => ({
  label: WEAPON_NAMES[weapon],
  key: WEAPON_KEYS[weapon],
  intent: { type: 'fire', weapon } as const,
}));

export const presenter: Presenter<'tangram', TangramUi, TangramIntent> = {
  begin: (stage) => freshUi(myRacer(stage).solved.length),
  onKey,
  onIntent,
  onLine: (ui) => ({ ui, notice: 'Tangram needs a screen.' }),
  actions: (_ui, { snapshot }) => (snapshot.view.weapons ? [...HANDLING, ...FIRING] : HANDLING),
  hints: () => [
    { keys: '1-7', does: 'pick' },
    { keys: 'Letter', does: 'drop' },
  ],
  prompt,
  starter: () => null,
  narrate,
  guide,
  tutorial,
};
