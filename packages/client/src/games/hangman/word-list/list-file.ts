import type { Result } from '@crosscade/core/kernel';
import { ok } from '@crosscade/core/kernel';
import { decodeText } from '../../../decode-text.ts';
import { refusalOfBytes } from './other-formats.ts';
import type { ListText } from './read.ts';
import { MOST_LIST_BYTES, TOO_LARGE } from './read.ts';

/** For a chooser. Any other label of the Encoding Standard can be named too. */
export const ENCODINGS: Readonly<Record<string, string>> = {
  'windows-1252': 'Western European',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1257': 'Baltic',
  'windows-1258': 'Vietnamese',
  'windows-874': 'Thai',
  macintosh: 'Western, from a Mac',
  shift_jis: 'Japanese',
  'euc-kr': 'Korean',
  gbk: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  'utf-16le': 'Unicode',
};

/** `naming` is how to name an encoding where the file was given. */
export async function openListFile(
  bytes: Uint8Array,
  encoding?: string,
  naming = 'choose its encoding',
): Promise<Result<ListText>> {
  if (bytes.length > MOST_LIST_BYTES) return TOO_LARGE;
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  if (start.startsWith('PK\x03\x04')) return (await import('./workbook.ts')).textOfWorkbook(bytes);
  const foreign = refusalOfBytes(start);
  if (foreign) return foreign;
  // This gives the decoder its East Asian tables, which are large.
  if (encoding !== undefined) await import('@exodus/bytes/encoding.js');
  const remedy = `give the workbook itself, save it as "CSV UTF-8", paste the words, or ${naming}`;
  const text = decodeText(bytes, remedy, encoding);
  if (!text.ok) return text;
  const isKvtml = /^\s*</.test(text.value) && /<kvtml[\s>]/.test(text.value.slice(0, 2_000));
  return isKvtml ? (await import('./kvtml.ts')).textOfKvtml(text.value) : ok({ text: text.value });
}
