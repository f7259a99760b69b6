// What `words` and `play hangman` can be told about a file.
import type { Preview } from '@crosscade/client/word-list';
import { previewOf } from '@crosscade/client/word-list';
import { parseLanguage } from '@crosscade/core/games/hangman';
import type { Result } from '@crosscade/core/kernel';
import { refuse } from '@crosscade/core/kernel';
import { usable, UsageError } from '../../commands/arguments.ts';
import { localeOf } from '../../platform/user.ts';
import { loadWordFile } from '../../platform/word-file.ts';
import type { World } from '../../platform/world.ts';

export interface ListFlags {
  readonly language?: string;
  readonly encoding?: string;
  readonly columns?: string;
  readonly header?: boolean;
}

function columnsIn(text: string): { words: number | 'all'; clues: number | null } {
  if (text === 'all') return { words: 'all', clues: null };
  const [, words, clues] = /^([1-9]\d?)(?:,\s*([1-9]\d?))?$/.exec(text) ?? [];
  if (!words || words === clues)
    throw new UsageError('--columns takes the column of words and that of any clues, such as 2,1; or all.');
  return { words: Number(words) - 1, clues: clues ? Number(clues) - 1 : null };
}

export async function readByFlags({ env }: World, path: string, flags: ListFlags): Promise<Result<Preview>> {
  const { header, encoding } = flags;
  const language = flags.language === undefined ? undefined : usable(parseLanguage(flags.language));
  const columns = flags.columns === undefined ? null : columnsIn(flags.columns);
  const draft = await loadWordFile(path, encoding, 'name its encoding, as in --encoding windows-1252');
  if (!draft.ok) return draft;
  const choices = { language, header, ...columns, ...(header === false && { titled: false }) };
  const preview = previewOf({ ...draft.value, choices }, localeOf(env));
  const clues = columns?.clues ?? null;
  const missing = preview.ok && clues !== null && !preview.value.columns.some(({ index }) => index === clues);
  return missing ? refuse(`Column ${clues + 1} of that list is empty: check --columns.`) : preview;
}
