import { ARCADE_HELP, catalog, GAME_IDS } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Arcade } from '../arcade.ts';
import { openPicker } from '../widgets/dialogs.ts';
import type { ScreenStack } from '../widgets/screen-stack.ts';
import { accentOf } from '../widgets/theme.ts';
import { openGuide } from './match/guide.ts';

const GETTING_AROUND = {
  title: 'Getting around',
  paragraphs: [
    'Arrows, Enter, Tab and Esc do everything, and so does the mouse. The last row lists the keys that work now.',
    'In a game, Esc opens its menu and / lists its moves. Ctrl+C leaves the arcade, and keeps your match.',
    'You can also type quit or help and press Enter, wherever letters are not moves.',
  ],
};

export function openHelp(arcade: Arcade, screens: ScreenStack): void {
  const sections = [GETTING_AROUND, ...ARCADE_HELP, arcade.can.about];
  openGuide(screens, { title: 'Crosscade', colour: screens.theme.brand }, sections);
}

export function showTutorial(arcade: Arcade, screens: ScreenStack, game: GameId): void {
  const tutorial = import('../tutorials.ts').then(({ tutorialTable }) => tutorialTable(arcade, game));
  const loading = Promise.all([import('./match/index.ts'), tutorial]);
  screens.holdInput(loading.then(([{ matchScreen }, table]) => screens.open(matchScreen(arcade, screens, table))));
}

export function pickTutorial(arcade: Arcade, screens: ScreenStack): void {
  openPicker(screens, { title: 'Tutorials', paragraphs: ['Which game would you like to be shown?'] }, () =>
    GAME_IDS.map((game) => ({
      label: catalog[game].title,
      detail: catalog[game].blurb,
      colour: accentOf(screens.theme, game),
      run: () => showTutorial(arcade, screens, game),
    })),
  );
}
