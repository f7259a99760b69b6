// The pages that tangram adds to the form before a match. The form loads this file only when one is asked for.
import { loadScores } from '@crosscade/core/client/tangram';
import type { Arcade } from '../../arcade.ts';
import type { Cabinet } from '../../widgets/cabinet.ts';
import type { Browsing } from './gallery.ts';
import { galleryScreen } from './gallery.ts';
import { highScoresScreen } from './high-scores.ts';

export async function openGallery(arcade: Arcade, cabinet: Cabinet, browsing: Omit<Browsing, 'scores'>): Promise<void> {
  cabinet.open(galleryScreen(arcade, cabinet, { ...browsing, scores: await loadScores(arcade.shelf) }));
}

export async function openHighScores(arcade: Arcade, cabinet: Cabinet): Promise<void> {
  cabinet.open(highScoresScreen(cabinet, await loadScores(arcade.shelf)));
}
