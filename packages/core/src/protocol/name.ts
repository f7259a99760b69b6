import type { Result } from '../kernel/index.ts';
import { ok, refuse } from '../kernel/index.ts';
import { printable } from '../kernel/text.ts';
import { NAME_CHARACTERS } from './limits.ts';

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** Most names are, and need none of the slow steps. */
const PLAIN = /^[!-~]+( [!-~]+)*$/;

/** Two names with one key would pass for each other. Going through upper case first makes `ß` and `ss` one. */
export const nameKey = (name: string): string =>
  PLAIN.test(name)
    ? name.toLowerCase()
    : name.normalize('NFKC').replace(INVISIBLE, '').toUpperCase().toLowerCase().replace(/\s+/gu, ' ').trim();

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
