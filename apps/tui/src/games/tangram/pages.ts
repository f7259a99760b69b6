import { loadScores } from '@crosscade/core/client/tangram';
import type { Arcade } from '../../arcade.ts';
import type { Cabinet } from '../../widgets/cabinet.ts';
import type { OpenForm } from '../terminal-game.ts';
import { galleryScreen } from './gallery.ts';
import { highScoresScreen } from './high-scores.ts';

export async function openGallery(arcade: Arcade, cabinet: Cabinet, form?: OpenForm): Promise<void> {
  const terms = form?.choices.terms;
  if (!form || terms?.game !== 'tangram') return;
  cabinet.open(galleryScreen(arcade, cabinet, { terms, play: form.start, scores: await loadScores(arcade.shelf) }));
}

export async function openHighScores(arcade: Arcade, cabinet: Cabinet): Promise<void> {
  cabinet.open(highScoresScreen(cabinet, await loadScores(arcade.shelf)));
}
