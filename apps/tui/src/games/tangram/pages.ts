import { loadScores } from '@crosscade/client/tangram';
import type { Arcade } from '../../arcade.ts';
import type { ScreenStack } from '../../widgets/screen-stack.ts';
import type { OpenForm } from '../terminal-game.ts';
import { galleryScreen } from './gallery.ts';
import { highScoresScreen } from './high-scores.ts';

export async function openGallery(arcade: Arcade, screens: ScreenStack, form?: OpenForm): Promise<void> {
  const terms = form?.choices.terms;
  if (!form || terms?.game !== 'tangram') return;
  screens.open(galleryScreen(arcade, screens, { terms, play: form.start, scores: await loadScores(arcade.documents) }));
}

export async function openHighScores(arcade: Arcade, screens: ScreenStack): Promise<void> {
  screens.open(highScoresScreen(screens, await loadScores(arcade.documents)));
}
