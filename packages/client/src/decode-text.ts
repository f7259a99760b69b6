import type { Result } from '@crosscade/core/kernel';
import { ok, printable, refuse } from '@crosscade/core/kernel';
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding-lite.js';

/** The code of a refusal that naming another encoding may mend. */
export const WRONG_ENCODING = 'wrong-encoding';

/** A byte order mark settles the encoding, and otherwise `label` does. Nothing is guessed, since short files mislead. */
export function decodeText(bytes: Uint8Array, remedy: string, label = 'UTF-8'): Result<string> {
  const name = printable(label.slice(0, 40));
  if (normalizeEncoding(label) === null)
    return refuse(`There is no encoding "${name}": name one such as windows-1252, koi8-r or shift_jis.`);
  const text = legacyHookDecode(bytes, label);
  return /[\0\ufffd]/.test(text) ? refuse(`That file is not ${name} text: ${remedy}.`, WRONG_ENCODING) : ok(text);
}
