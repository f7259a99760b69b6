import { counted } from '@crosscade/core/client';
import { resolve } from 'node:path';
import type { Terms } from '@crosscade/core/client';
import { withWordsFrom } from '@crosscade/core/client/hangman';
import { ok } from '@crosscade/core/kernel';
import type { Arcade } from '../../arcade.ts';
import { pathOf } from '../../platform/typed-path.ts';
import type { Cabinet } from '../../widgets/cabinet.ts';
import { ask } from '../../widgets/dialogs.ts';
import { accentOf } from '../../widgets/theme.ts';
import { loadWordFile, skippedSummary } from '../../platform/word-file.ts';

export interface OwnWords {
  readonly terms: Terms<'hangman'>;
  /** How the file was read. */
  readonly report: string;
}

/** Gives the terms with the words of the player's file, or null if they back out. */
export function askForWords(arcade: Arcade, cabinet: Cabinet, terms: Terms<'hangman'>): Promise<OwnWords | null> {
  return ask(cabinet, {
    title: 'My words',
    colour: accentOf(cabinet.theme, 'hangman'),
    paragraphs: [
      'Type the path of a word list, or drop the file here.',
      'One word to a line, or a CSV with a column of clues.',
    ],
    offered: arcade.settings.wordFile ?? '',
    async accept(text) {
      const path = pathOf(text, arcade.world.env);
      const file = await loadWordFile(path);
      if (!file.ok) return file;
      arcade.remember({ wordFile: resolve(path) });
      const report = `${counted(file.value.words.length, 'word')} read. ${skippedSummary(file.value) ?? ''}`.trim();
      return ok({ terms: withWordsFrom(terms, file.value, crypto.randomUUID()), report });
    },
  });
}
