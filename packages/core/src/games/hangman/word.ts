import type { Result } from '../../kernel/index.ts';
import { ok, printable, refuse } from '../../kernel/index.ts';

export interface Word {
  readonly text: string;
  readonly clue: string | null;
}

export const WORD_CHARACTERS = 40;
export const CLUE_CHARACTERS = 120;

/** All that cannot be seen, but for the joiners and selectors that Persian, Sinhala or Mongolian spell with. */
const INVISIBLE =
  /(?!(?<=(?!\p{sc=Latin}|\p{DI})[\p{L}\p{M}])(?:\u200c|\u200d|[\u180b-\u180f]))\p{Default_Ignorable_Code_Point}/gu;

/** A typesetter's ligatures and wide letters, which come with text copied from a PDF. */
const TYPESET = /[\ufb00-\ufdef\ufe70-\uffef]+/g;

const NEEDS_TIDYING = /[^ -~]| {2}/;

/** One spelling for what looks the same: composed, with single spaces, and without what cannot be seen. */
export const tidy = (text: string): string =>
  (NEEDS_TIDYING.test(text)
    ? text
        .replace(INVISIBLE, '')
        .replace(TYPESET, (run) => run.normalize('NFKC'))
        .normalize()
        .replace(/\s+/gu, ' ')
    : text
  ).trim();

const longerThan = (text: string, most: number): boolean => text.length > most && [...text].length > most;

/** Joiners hold an emoji together and a Persian word apart, and an emoji takes its colours from a selector. */
const INVISIBLE_IN_A_CLUE = /(?!\u200c|\u200d|\ufe0f)\p{Default_Ignorable_Code_Point}/gu;

/** A clue is only read, so "m²" stays as it is written, unless that alone would make it too long. */
export function tidyClue(clue: string | null): string | null {
  const tidied = tidy(clue ?? '');
  if (tidied === '' || clue === null || !NEEDS_TIDYING.test(clue)) return tidied || null;
  const written = clue.replace(INVISIBLE_IN_A_CLUE, '').normalize().replace(/\s+/gu, ' ').trim();
  return longerThan(written, CLUE_CHARACTERS) ? tidied : written;
}

/** Why a tidy word cannot be played, in a few words, or null when it can. */
export function flawIn({ text, clue }: Word): string | null {
  if (longerThan(text, WORD_CHARACTERS)) return `more than ${WORD_CHARACTERS} characters`;
  if (printable(text) !== text) return 'a control character';
  if (!/[\p{Lu}\p{Ll}\p{Lt}\p{Lo}]/u.test(text)) return 'no letters';
  if (clue === null) return null;
  if (longerThan(clue, CLUE_CHARACTERS)) return `a clue of more than ${CLUE_CHARACTERS} characters`;
  return printable(clue) === clue ? null : 'a control character in its clue';
}

export function parseWord(text: string, clue: string | null = null): Result<Word> {
  const word = { text: tidy(text), clue: tidyClue(clue) };
  const flaw = flawIn(word);
  return flaw === null ? ok(word) : refuse(`That word cannot be played: it has ${flaw}.`);
}
