import type { Result } from '../kernel/index.ts';
import { ok, refuse } from '../kernel/index.ts';
import { NAME_CHARACTERS } from './limits.ts';

/** Control characters, line breaks, direction overrides and halves of a surrogate pair. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** Makes anybody's text safe to put in a terminal or beside other text. */
export const printable = (text: string): string => text.replace(UNPRINTABLE, '\uFFFD');

/** Two names with one key would pass for each other. Going through upper case first makes `ß` and `ss` one. */
export const nameKey = (name: string): string =>
  name.normalize('NFKC').replace(INVISIBLE, '').toUpperCase().toLowerCase().replace(/\s+/gu, ' ').trim();

export function parseName(text: string): Result<string> {
  const name = text
    .normalize('NFC')
    .trim()
    .replace(/\p{Zs}+/gu, ' ');
  if (printable(name) !== name) return refuse('A name cannot hold control characters.');
  if (nameKey(name) === '') return refuse('A name needs at least one character.');
  if ([...name].length > NAME_CHARACTERS) return refuse(`A name has at most ${NAME_CHARACTERS} characters.`);
  return ok(name);
}
