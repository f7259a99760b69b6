import type { Choices, Terms } from '@crosscade/client';
import { against, countedInGroups, loadChoices } from '@crosscade/client';
import { withWordsFrom } from '@crosscade/client/hangman';
import type { Result, WordList } from '@crosscade/core/kernel';
import { DONE, ok } from '@crosscade/core/kernel';
import type { Arcade } from '../../arcade.ts';
import type { Dialogue } from '../../plain/dialogue.ts';
import { takeList } from '../../plain/word-lists.ts';
import { chooseList } from '../../screens/word-lists/choose.ts';
import type { ScreenStack } from '../../widgets/screen-stack.ts';
import { accentOf } from '../../widgets/theme.ts';
import type { OpenForm } from '../terminal-game.ts';

function aloneWith(choices: Choices, list: WordList): Choices {
  const alone = against(choices, 'alone');
  return alone.terms.game === 'hangman'
    ? { ...alone, terms: withWordsFrom(alone.terms, list, crypto.randomUUID()) }
    : alone;
}

/** Sets the form to playing alone, with one of the player's lists. */
export async function askForWords(arcade: Arcade, screens: ScreenStack, form?: OpenForm): Promise<void> {
  if (!form) return;
  await chooseList(arcade, screens, {
    title: 'My words',
    colour: accentOf(screens.theme, 'hangman'),
    use(list) {
      const report = `${list.title}: ${countedInGroups(list.words.length, 'word', 'words')}.`;
      const note = (now: Terms): string | null => (now.game === 'hangman' && now.options.list ? report : null);
      form.change(aloneWith(form.choices, list), note);
      return DONE;
    },
  });
}

/** Plain mode's `list`. */
export async function playList(arcade: Arcade, dialogue: Dialogue, typed: string): Promise<Result<Choices | null>> {
  const list = await takeList(arcade, dialogue, typed);
  if (!list.ok) return list;
  return ok(list.value && aloneWith(await loadChoices(arcade.documents, 'hangman', ['computer']), list.value));
}
