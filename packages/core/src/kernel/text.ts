import type { Result } from './result.ts';
import { ok, refuse } from './result.ts';

/** Node and browsers both have it, but core is compiled against neither. */
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** Without a byte order mark, UTF-16 shows by the zero in every other byte of its first plain letters. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  const [a, b, c, d] = bytes;
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return 'utf-16le';
  return (a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d) ? 'utf-16be' : null;
}

/** What Windows-1252 has from 0x80 to 0x9F. Some versions of Node decode it as Latin-1, which has controls there. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function decode(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('latin1')
      .decode(bytes)
      .replace(/[\x80-\x9f]/g, (code) => WINDOWS_1252.charAt(code.charCodeAt(0) - 0x80));
  }
}

/** A file as people save them: UTF-8 or UTF-16, with or without a byte order mark, or Windows-1252. */
export function decodeText(bytes: Uint8Array): Result<string> {
  const text = decode(bytes);
  return text.includes('\0') ? refuse('That is not a text file: save it as plain text.') : ok(text);
}

/** Control characters, line breaks, direction overrides and halves of a surrogate pair. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Makes anybody's text safe to put in a terminal or beside other text. */
export const printable = (text: string): string => (/[^ -~]/.test(text) ? text.replace(UNPRINTABLE, '\uFFFD') : text);
