// The ways to a word list in the full screen: one that is kept, a file, or a paste.
import { resolve } from 'node:path';
import { keptLists } from '@crosscade/client';
import type { Draft } from '@crosscade/client/word-list';
import { draftOfKept, ENCODINGS, previewOf, WRONG_ENCODING } from '@crosscade/client/word-list';
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import type { Arcade } from '../../arcade.ts';
import { localeOf } from '../../platform/user.ts';
import { loadWordFile, pastedDraft } from '../../platform/word-file.ts';
import { ask, openPicker, tell } from '../../widgets/dialogs.ts';
import type { ScreenStack } from '../../widgets/screen-stack.ts';
import type { Purpose, Source } from './preview.ts';
import { previewScreen } from './preview.ts';

export async function chooseList(arcade: Arcade, screens: ScreenStack, purpose: Purpose): Promise<void> {
  const { title, colour } = purpose;
  const read = (draft: Draft): ReturnType<typeof previewOf> => previewOf(draft, localeOf(arcade.world.env));

  function show(draft: Result<Draft>, source: Source): void {
    const preview = draft.ok ? read(draft.value) : draft;
    if (draft.ok && preview.ok)
      return screens.open(previewScreen(arcade, screens, purpose, source, draft.value, preview.value));
    source.chooseEncoding?.();
    if (!preview.ok) tell(screens, title, preview.reason);
  }

  function chooseEncoding(path: string, why: string): void {
    const source = { chooseEncoding: () => chooseEncoding(path, why) };
    openPicker(screens, { title: 'Which encoding?', colour, paragraphs: [why, ''] }, () =>
      Object.entries(ENCODINGS).map(([detail, label]) => ({
        label,
        detail,
        run: () => screens.holdInput(loadWordFile(path, detail).then((draft) => show(draft, source))),
      })),
    );
  }

  /** What to do once the question has closed. A file that is no list leaves it open, with the reason. */
  async function open(typed: string): Promise<Result<() => void>> {
    const path = arcade.can.files?.path(typed);
    if (path === undefined) return refuse('No file can be read from here: paste the words, one to a line.');
    const draft = await loadWordFile(path);
    if (!draft.ok && draft.code !== WRONG_ENCODING) return draft;
    arcade.remember({ wordFile: resolve(path) });
    if (!draft.ok) return ok(() => chooseEncoding(path, draft.reason));
    const preview = read(draft.value);
    if (!preview.ok) return preview;
    return ok(() => screens.open(previewScreen(arcade, screens, purpose, {}, draft.value, preview.value)));
  }

  function askForFile(): void {
    void ask(screens, {
      title,
      colour,
      paragraphs: arcade.can.files
        ? [
            'Type the path of a word list, or drop the file here.',
            'Text, CSV, .xlsx, Anki, Quizlet or KVTML.',
            'Or paste the words, one to a line.',
          ]
        : ['Paste the words, one to a line.', 'A clue may follow a word, after a comma or a tab.'],
      offered: arcade.settings.wordFile ?? '',
      accept: open,
      pastedLines: (text) => () => show(pastedDraft(text, arcade.world), {}),
    }).then((next) => next?.());
  }

  const lists = await keptLists(arcade.documents);
  if (lists.length === 0) return askForFile();
  openPicker(screens, { title, colour }, () => [
    { label: 'A new list…', id: '', run: askForFile },
    ...lists.map((kept) => ({ label: kept.title, run: () => show(ok(draftOfKept(kept)), { kept: kept.title }) })),
  ]);
}
