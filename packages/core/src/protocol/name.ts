import type { Result } from '../kernel/index.ts';
import { ok, refuse } from '../kernel/index.ts';
import { printable } from '../kernel/text.ts';
import { NAME_CHARACTERS } from './limits.ts';

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** Most names are, and need none of the slow steps. */
const PLAIN = /^[!-~]+( [!-~]+)*$/;

/** What a device files a player under, so it never changes. Going through upper case first makes `ß` and `ss` one. */
export const nameKey = (name: string): string =>
  PLAIN.test(name)
    ? name.toLowerCase()
    : name.normalize('NFKC').replace(INVISIBLE, '').toUpperCase().toLowerCase().replace(/\s+/gu, ' ').trim();

/** Two names that are alike in this would pass for each other in a lounge. U+2800 is Braille's blank. */
export const likenessOf = (name: string): string =>
  nameKey(name)
    .replace(/[ \u2800]/g, '')
    .normalize('NFKC');

/** "Bo 2", cut short where that would be too long. */
export const numberedName = (name: string, number: number): string =>
  `${[...name]
    .slice(0, NAME_CHARACTERS - ` ${number}`.length)
    .join('')
    .trimEnd()} ${number}`;

export function parseName(text: string): Result<string> {
  const name = text
    .normalize('NFC')
    .trim()
    .replace(/\p{Zs}+/gu, ' ');
  if (printable(name) !== name || /\p{Bidi_Control}/u.test(name))
    return refuse('A name cannot hold control characters.');
  if (likenessOf(name) === '') return refuse('A name needs at least one character.');
  if ([...name].length > NAME_CHARACTERS) return refuse(`A name has at most ${NAME_CHARACTERS} characters.`);
  return ok(name);
}
