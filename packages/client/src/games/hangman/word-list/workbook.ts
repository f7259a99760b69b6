import type { Result } from '@crosscade/core/kernel';
import { ok, printable, refuse } from '@crosscade/core/kernel';
import { strFromU8, Unzip, UnzipInflate, Zip, ZipPassThrough } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { tabbedLine } from './csv.ts';
import { refusalOfZip } from './other-formats.ts';
import type { ListText } from './read.ts';
import { MOST_LIST_BYTES, readWordList } from './read.ts';

/** Rows times columns, of all sheets. The library fills every gap up to the farthest cell. */
const MOST_CELLS = 2_000_000;
const MOST_PARTS = 2_000;

/** Small enough that no one slice unpacks to much more than the limit. */
const SLICE_BYTES = 8 * 1024;

const TOO_LARGE = refuse("Unpacked, that workbook is larger than a word list's 10 MiB: split it, or save it as CSV.");
const TOO_SPREAD = refuse('That workbook spreads over more than 2,000,000 cells: copy the words to a new one.');
const DAMAGED = refuse('That workbook is damaged: save it again, or save it as "CSV UTF-8".');

function joined(chunks: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(chunks.reduce((size, { length }) => size + length, 0));
  chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
  return whole;
}

/** The sizes that a zip states may be lies, so what comes out is counted. Pictures are not unpacked. */
function unpack(bytes: Uint8Array): Result<Map<string, Uint8Array>> {
  const parts = new Map<string, Uint8Array[]>();
  let size = 0;
  const zip = new Unzip((file) => {
    const chunks: Uint8Array[] = [];
    parts.set(file.name, chunks);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      size += chunk.length;
      chunks.push(chunk);
    };
    if (/^xl\/.*\.(xml|rels)$/.test(file.name)) file.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    zip.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
    if (size > MOST_LIST_BYTES || parts.size > MOST_PARTS) return TOO_LARGE;
  }
  return ok(new Map([...parts].map(([name, chunks]) => [name, joined(chunks)])));
}

/** With nothing to inflate, the library starts no worker, which a lounge's pages may not do. */
function stored(parts: ReadonlyMap<string, Uint8Array>): Uint8Array<ArrayBuffer> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((_error, chunk) => chunks.push(chunk));
  for (const [name, bytes] of parts) {
    const file = new ZipPassThrough(name);
    zip.add(file);
    file.push(bytes, true);
  }
  zip.end();
  return joined(chunks);
}

const ADDRESSED = /<(?:\w+:)?(?:c|row)\s(?:[^<>]{0,300}?\s)?r=["']([^"'\d]{0,9})([^"'<>]*)["'][^<>]{0,300}?(\/?)>/g;

function cellsSpanned(xml: string): number {
  let [rows, columns, formatted] = [0, 1, 0];
  for (const [, letters = '', row, empty] of xml.matchAll(ADDRESSED)) {
    formatted = Math.max(formatted, Number(row));
    if (empty || letters === '') continue;
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  // A row that is only formatted costs less, and a sheet may have a million of them.
  return rows * columns + formatted / 5;
}

/** Excel turns the word "true" into a truth value, and "1-2" into a date. */
const textOfCell = (cell: unknown): string =>
  cell instanceof Date
    ? cell.toISOString().slice(0, 10)
    : ['string', 'number', 'boolean'].includes(typeof cell)
      ? String(cell)
      : '';

async function firstSheetWithWords(bytes: Uint8Array): Promise<Result<ListText>> {
  const parts = unpack(bytes);
  if (!parts.ok) return parts;
  if (!parts.value.has('xl/workbook.xml')) return refusalOfZip([...parts.value.keys()]);
  const spanned = [...parts.value.values()].reduce((sum, part) => sum + cellsSpanned(strFromU8(part)), 0);
  if (!(spanned <= MOST_CELLS)) return TOO_SPREAD;
  const sheets = (await readWorkbook(stored(parts.value).buffer)).filter(({ data }) => data.length > 0);
  // Many cells can share one long text.
  let room = MOST_LIST_BYTES;
  for (const { data } of sheets) for (const row of data) for (const cell of row) room -= textOfCell(cell).length;
  if (room < 0) return TOO_LARGE;
  for (const { sheet, data } of sheets) {
    const text = data.map((row) => tabbedLine(row.map(textOfCell))).join('\n');
    const remark = `Only the sheet "${printable(sheet)}" is read, of ${sheets.length}.`;
    if (readWordList(text).ok) return ok({ text, ...(sheets.length > 1 && { remark }) });
  }
  return refuse('No sheet of that workbook has words in it: put one word in each row.');
}

/** The first sheet with words, as a line of tab-separated text for each of its rows. */
export const textOfWorkbook = (bytes: Uint8Array): Promise<Result<ListText>> =>
  firstSheetWithWords(bytes).catch(() => DAMAGED);
