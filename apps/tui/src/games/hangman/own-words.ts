import { resolve } from 'node:path';
import type { Terms } from '@crosscade/client';
import { against, counted } from '@crosscade/client';
import { withWordsFrom } from '@crosscade/client/hangman';
import { must, ok } from '@crosscade/core/kernel';
import type { Arcade } from '../../arcade.ts';
import { loadWordFile, skippedSummary } from '../../platform/word-file.ts';
import { ask } from '../../widgets/dialogs.ts';
import type { ScreenStack } from '../../widgets/screen-stack.ts';
import { accentOf } from '../../widgets/theme.ts';
import type { OpenForm } from '../terminal-game.ts';

/** Sets the form to playing alone, with the words of the player's file. */
export function askForWords(arcade: Arcade, screens: ScreenStack, form?: OpenForm): void {
  const alone = form && against(form.choices, 'alone');
  const terms = alone?.terms;
  if (!form || !alone || terms?.game !== 'hangman') return;
  void ask(screens, {
    title: 'My words',
    colour: accentOf(screens.theme, 'hangman'),
    paragraphs: [
      'Type the path of a word list, or drop the file here.',
      'One word to a line, or a CSV with a column of clues.',
    ],
    offered: arcade.settings.wordFile ?? '',
    async accept(text) {
      const path = must(arcade.can.files, 'files').path(text);
      const file = await loadWordFile(path);
      if (!file.ok) return file;
      arcade.remember({ wordFile: resolve(path) });
      const report = `${counted(file.value.words.length, 'word')} read. ${skippedSummary(file.value) ?? ''}`.trim();
      return ok({ terms: withWordsFrom(terms, file.value, crypto.randomUUID()), report });
    },
  }).then((own) => {
    if (!own) return;
    const note = (now: Terms): string | null => (now.game === 'hangman' && now.options.list ? own.report : null);
    form.change({ ...alone, terms: own.terms }, note);
  });
}
