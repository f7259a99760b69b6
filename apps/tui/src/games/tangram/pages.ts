import type { Terms } from '@crosscade/client';
import { defaultChoices, saveChoices } from '@crosscade/client';
import { loadScores } from '@crosscade/client/tangram';
import type { Arcade } from '../../arcade.ts';
import type { Screen, ScreenStack } from '../../widgets/screen-stack.ts';
import type { OpenForm, PlayHere } from '../terminal-game.ts';
import { showEditor } from './editor.ts';
import { galleryScreen, loadStored } from './gallery.ts';
import { highScoresScreen } from './high-scores.ts';
import type { Picking } from './own-actions.ts';

const galleries = new WeakSet<Screen>();

async function loadGallery(arcade: Arcade, screens: ScreenStack, picking: Picking): Promise<Screen> {
  const gallery = galleryScreen(arcade, screens, picking, await loadStored(arcade, picking));
  galleries.add(gallery);
  return gallery;
}

/** Plays in place of the `finished` match, over a gallery that stands at the new figure. */
export async function playNext(
  arcade: Arcade,
  screens: ScreenStack,
  playHere: PlayHere,
  terms: Terms<'tangram'>,
  finished?: Screen,
): Promise<void> {
  const play = (picked: Terms<'tangram'>): void => playHere({ ...defaultChoices('tangram'), terms: picked });
  const gallery = await loadGallery(arcade, screens, { terms, play });
  if (finished) screens.close(finished);
  if (screens.top && galleries.has(screens.top)) screens.close(screens.top);
  screens.open(gallery);
  play(terms);
}

/** A puzzle played alone opens over the page that it was picked on, so that leaving returns there. */
function pickingFor({ documents }: Arcade, form?: OpenForm): Picking | null {
  const terms = form?.choices.terms;
  if (!form || terms?.game !== 'tangram') return null;
  const { choices, start, playHere } = form;
  if (choices.opponent !== 'alone' || !playHere) return { terms, play: start };
  return {
    terms,
    play(picked) {
      void saveChoices(documents, choices);
      playHere({ ...choices, terms: picked });
    },
  };
}

export async function openGallery(arcade: Arcade, screens: ScreenStack, form?: OpenForm): Promise<void> {
  const picking = pickingFor(arcade, form);
  if (picking) screens.open(await loadGallery(arcade, screens, picking));
}

export async function openEditor(arcade: Arcade, screens: ScreenStack, form?: OpenForm): Promise<void> {
  const picking = pickingFor(arcade, form);
  if (picking) await showEditor(arcade, screens, picking);
}

export async function openHighScores({ documents }: Arcade, screens: ScreenStack, form?: OpenForm): Promise<void> {
  const terms = form?.choices.terms;
  const [outlined, bare] = await Promise.all([loadScores(documents), loadScores(documents, false)]);
  screens.open(highScoresScreen(screens, { outlined, bare }, terms?.game !== 'tangram' || terms.options.outline));
}
