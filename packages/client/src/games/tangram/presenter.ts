import { WEAPON_NAMES, WEAPONS } from '@crosscade/core/games/tangram';
import type { Presenter } from '../../play/presenter.ts';
import { HANDLING } from './controls.ts';
import { onIntent, onKey, WEAPON_KEYS } from './match-controls.ts';
import { guide, narrate, prompt } from './narration.ts';
import { tutorial } from './tutorial.ts';
import type { TangramIntent, TangramUi } from './ui.ts';
import { freshUi, myRacer } from './ui.ts';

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
  hints: (_ui, { snapshot }) => [
    { keys: '1-7', does: 'pick' },
    ...(snapshot.view.outline ? [] : [{ keys: 'Arrows', does: 'move' }]),
    { keys: 'Letter', does: 'drop' },
  ],
  prompt,
  starter: () => null,
  narrate,
  guide,
  tutorial,
};
