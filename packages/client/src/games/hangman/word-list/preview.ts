// A list as its owner sees it before it is used, with what they can put right. All three front ends draw this.
import { alphabetFor, languageName } from '@crosscade/core/games/hangman';
import type { Result, WordList } from '@crosscade/core/kernel';
import { ok, printable } from '@crosscade/core/kernel';
import { countedInGroups, grouped } from '../../../counting.ts';
import type { Field } from '../../../menu/field.ts';
import type { KeptList, ListChoices } from '../../../storage/word-list.ts';
import type { ReadList } from './read.ts';
import { readWordList } from './read.ts';
import { share } from './sheet.ts';

export interface Preview extends Omit<ReadList, 'title'> {
  /** The owner's, or else the list's own, or else its file's name. */
  readonly title: string;
  /** The title that the text itself has. */
  readonly ownTitle: string | null;
  /** "12 words read, 1 skipped." */
  readonly total: string;
  /** What the owner should check. */
  readonly remarks: readonly string[];
  readonly fields: readonly Field<ListChoices>[];
  /** The same with words and clues exchanged, if there are clues. */
  readonly swapped: ListChoices | null;
}

/** A list on its way in. */
export interface Draft extends Pick<KeptList, 'text' | 'choices'> {
  /** Given by its owner. */
  readonly title?: string;
  /** Its title if it has none. */
  readonly name: string;
  readonly remark?: string;
}

const NAME_CHARACTERS = 12;

function columnLabel({ index, name }: ReadList['columns'][number]): string {
  const characters = [...printable(name.slice(0, 100).replace(/\s+/g, ' '))];
  return `${index + 1}: ${characters.slice(0, NAME_CHARACTERS).join('')}${characters.length > NAME_CHARACTERS ? '…' : ''}`;
}

function fieldsOf({ columns, layout: { words, clues }, top }: ReadList, choices: ListChoices): Field<ListChoices>[] {
  const option = (label: string, chosen: boolean, changes: ListChoices): Field<ListChoices>['options'][number] => ({
    label,
    chosen,
    result: { ...choices, ...changes },
  });
  const wordOptions = columns.map((column) => {
    // Taking the clues' column for the words swaps the two.
    const displaced = words === 'all' ? null : words;
    return option(columnLabel(column), column.index === words, {
      words: column.index,
      clues: column.index === clues ? displaced : clues,
    });
  });
  const clueOptions = columns
    .filter(({ index }) => index !== words)
    .map((column) => option(columnLabel(column), column.index === clues, { words, clues: column.index }));
  const titleOptions = [
    option('A title', top.title === true, { titled: true }),
    option('No title', !top.title, { titled: false }),
  ];
  const headerOptions = [
    option('A header', top.header === true, { header: true }),
    option('Words', !top.header, { header: false }),
  ];
  const several = columns.length > 1;
  return [
    { label: 'Top line', options: top.title === null ? [] : titleOptions },
    { label: 'First row', options: top.header === null ? [] : headerOptions },
    {
      label: 'Words in',
      options: several ? [...wordOptions, option('Every cell', words === 'all', { words: 'all', clues: null })] : [],
    },
    {
      label: 'Clues in',
      options:
        several && words !== 'all' ? [...clueOptions, option('None', clues === null, { words, clues: null })] : [],
    },
  ].filter(({ options }) => options.length > 0);
}

/** A closing note, a clue on a line of its own or "cat/Katze" may as well be meant, so it is played, and pointed out. */
function oddOneOut(words: ReadList['words']): string[] {
  const texts = [...words.slice(0, 500), ...words.slice(500).slice(-1)].map(({ text }) => text);
  const amongWords = share(texts, (text) => !text.includes(' ')) >= 1 / 3;
  const odd = texts.find((text) => /\p{L}{2}\/\p{L}{2}/u.test(text) || (amongWords && / .* .*[.!?]$/.test(text)));
  return odd ? [`"${odd}" is played as it stands: take out a note, and write a clue as "word - clue".`] : [];
}

function remarksOn({ columns, layout, words, language }: ReadList): string[] {
  const unused =
    layout.words === 'all' ? [] : columns.filter(({ index }) => index !== layout.words && index !== layout.clues);
  const { keys, keysAt, writes } = alphabetFor(language);
  const strays = words
    .slice(0, 500)
    .map(({ text }) => (text.match(/[\p{Lu}\p{Ll}\p{Lo}]/gu) ?? []).filter((letter) => !writes(letter)));
  // One "café" says nothing against English.
  const many = share(strays, ({ length }) => length > 0) > 1 / 4;
  const foreign = [...new Set(strays.flat())].filter(
    (letter) => keys.length > 0 && (many || keysAt(letter).length === 0),
  );
  const reading =
    layout.words === 'all'
      ? 'Every cell is taken as a word, though a column could be clues.'
      : 'The second column is taken as clues, though it could be more words.';
  return [
    ...(layout.unsure ? [reading] : []),
    ...(share(words.slice(0, 500), ({ text }) => text.split(' ').length > 2) > 1 / 2 && layout.clues === null
      ? ['Each line is taken as one phrase: if they are several words, put commas between them.']
      : []),
    ...oddOneOut(words),
    ...(unused.length > 0 ? [`Not used: column ${unused.map(columnLabel).join(', column ')}.`] : []),
    ...(foreign.length > 0
      ? [`${languageName(language)} does not write ${foreign.slice(0, 8).join(' ')}: check the language.`]
      : []),
  ];
}

export function previewOf({ text, choices = {}, title, name, remark }: Draft, locale: string): Result<Preview> {
  const read = readWordList(text, choices, locale);
  if (!read.ok) return read;
  const { words, skipped, layout } = read.value;
  return ok({
    ...read.value,
    title: printable(title?.trim() || (read.value.title ?? name)),
    ownTitle: read.value.title,
    total: `${countedInGroups(words.length, 'word', 'words')} read${skipped.length > 0 ? `, ${grouped(skipped.length)} skipped` : ''}.`,
    remarks: [...(remark ? [remark] : []), ...remarksOn(read.value)],
    fields: fieldsOf(read.value, choices),
    swapped:
      layout.words === 'all' || layout.clues === null ? null : { ...choices, words: layout.clues, clues: layout.words },
  });
}

export const draftOfKept = ({ title, text, choices }: KeptList): Draft => ({ title, name: title, text, choices });

/** The language is kept as it was shown, so that a later change of locale cannot change it. */
export const keptFrom = ({ text, choices }: Draft, { title, language }: Preview): KeptList => ({
  title,
  text,
  choices: { ...choices, language },
});

export const listFrom = ({ title, language, words }: Preview): WordList => ({ title, language, words });
