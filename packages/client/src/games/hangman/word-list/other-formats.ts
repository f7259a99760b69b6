// Files that teachers have and the reader does not take. Each is named, with what to do about it.
import type { Refusal } from '@crosscade/core/kernel';
import { refuse } from '@crosscade/core/kernel';

type Format = readonly [sign: RegExp, name: string, remedy: string];

const PASTE = 'copy the words and paste them, or save them as plain text';
const AS_WORKBOOK = 'save it as an .xlsx workbook, or as "CSV UTF-8"';
const UNPACK = 'unpack it, and give the list inside';

/** By the first bytes, each read as a character. */
const BINARY: readonly Format[] = [
  [/^\xd0\xcf/, 'an old Excel or Word file (.xls or .doc), or one with a password', `${AS_WORKBOOK}, with no password`],
  [/^%PDF-/, 'a PDF', PASTE],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF[^]{4}WEBP|[^]{4}ftyphei)/, 'a picture', 'type its words, one to a line'],
  [/^(.\x8b|7z\xbc\xaf|Rar!\p{Cc})/u, 'a compressed file', UNPACK],
  [/^SQLite format/, 'an SQLite database', 'export the words as "CSV UTF-8"'],
];

/** By the names of the files inside. */
const ZIPPED: readonly Format[] = [
  [/^word\//m, 'a Word document (.docx)', PASTE],
  [/^ppt\//m, 'a PowerPoint presentation (.pptx)', PASTE],
  [/^content\.xml$/m, 'an OpenDocument file (.ods or .odt)', `${AS_WORKBOOK}, or paste the words`],
  [/^Index[/.]/m, 'a Numbers or Pages file', 'export it to Excel or to plain text'],
  [/^collection\.anki/m, 'an Anki package (.apkg)', 'export it as "Notes in Plain Text"'],
  [/^xl\/workbook\.bin$/m, 'a binary Excel workbook (.xlsb)', AS_WORKBOOK],
];

const TEXT: readonly Format[] = [
  [/^\{\\rtf/, 'rich text (RTF)', PASTE],
  [/^\s*<(!doctype html|html|table|meta)/i, 'a web page (HTML)', PASTE],
  [
    /^\s*<(\?xml|!doctype|[\w:-]+( [^<>]*)?>\s*<[\w:-]+[^<>]*>\s*<\w)/i,
    'XML',
    `${AS_WORKBOOK}, or open it as a file if it is KVTML`,
  ],
  [/^\s*(\[\s*[["{]|\{\s*")/, 'JSON', 'write one word to a line, or save it as "CSV UTF-8"'],
  [
    /^\d+\s*\n(.*\r?\n){0,50}?[^\s/,;]+\/(?!\p{Ll}{2,}\s)[^\s/]+(\s|$)|^([^\s/]+\/[A-Z]+\r?\n){2}/u,
    'a Hunspell dictionary (.dic)',
    'take out the count at its top, and the "/" and all after it on each line',
  ],
  [/^1\s*\n\d\d:\d\d:\d\d|^WEBVTT/, 'a file of subtitles', 'write the words that you want, one to a line'],
];

function refusalAmong(formats: readonly Format[], start: string): Refusal | null {
  const [, name, remedy] = formats.find(([sign]) => sign.test(start)) ?? [];
  return name ? refuse(`That is ${name}, not a word list: ${remedy}.`) : null;
}

export const refusalOfBytes = (start: string): Refusal | null => refusalAmong(BINARY, start);

export const refusalOfText = (text: string): Refusal | null => refusalAmong(TEXT, text.slice(0, 1_000));

export const refusalOfZip = (names: readonly string[]): Refusal =>
  refusalAmong(ZIPPED, names.join('\n')) ?? refuse(`That is a zip archive, not a word list: ${UNPACK}.`);
