// All that a device keeps, as one file. Texts travel as they are stored, so a new kind of document needs nothing here.
import type { Result } from '@crosscade/core/kernel';
import { ok, parse, parseJson, refuse } from '@crosscade/core/kernel';
import * as z from 'zod/mini';
import { decodeText } from '../decode-text.ts';
import type { DocumentStore } from './document-store.ts';
import { adoptSettings } from './settings.ts';
import type { KeptList } from './word-list.ts';
import { keepList, keptLists, listIn } from './word-list.ts';

export const DATA_FILE = {
  name: 'crosscade-data.json',
  most: 128 * 2 ** 20,
  remedy: 'choose the file that Export made',
  about: 'One file holds the history, replays, settings, word lists, figures and lounge seats of this device.',
  caution: 'Whoever has the file can take your seats in lounges, so keep it to yourself.',
} as const;

const FORMAT = 1;
const MOST = { items: 200_000, keyLength: 1_000 };

const heading = z.looseObject({ crosscade: z.literal('data'), format: z.int() });
const contents = z.object({
  items: z
    .array(z.object({ key: z.string().check(z.minLength(1), z.maxLength(MOST.keyLength)), text: z.string() }))
    .check(z.maxLength(MOST.items)),
});
const dated = z.object({ data: z.object({ date: z.number() }) });

export async function exportData(documents: DocumentStore): Promise<Result<string>> {
  await documents.settled();
  const texts = await documents.everything();
  if (!texts)
    return refuse(`Your data could not be read, so nothing was exported. ${documents.warning.current ?? ''}`.trim());
  const items = [...texts].map(([key, text]) => JSON.stringify({ key, text }));
  return ok(`{"crosscade":"data","format":${FORMAT},"items":[\n${items.join(',\n')}\n]}\n`);
}

function readItems(bytes: Uint8Array): Result<z.infer<typeof contents>> {
  if (bytes.length > DATA_FILE.most)
    return refuse(`That file is larger than ${DATA_FILE.most / 2 ** 20} MiB: ${DATA_FILE.remedy}.`);
  const text = decodeText(bytes, DATA_FILE.remedy);
  if (!text.ok) return text;
  const file = parseJson(heading, text.value, 'file');
  if (!file.ok) return refuse(`That file is not a whole export of Crosscade's data: ${DATA_FILE.remedy}.`);
  if (file.value.format > FORMAT) return refuse('A newer Crosscade made that file: update this one first.');
  return parse(contents, file.value, 'export');
}

/** Only a journal begins with a line break. */
const isJournal = (text: string): boolean => /^\r?\n/.test(text);

const linesOf = (journal: string): string[] => journal.split(/\r?\n/).filter((line) => line.trim() !== '');

function dateOf(line: string): number {
  const entry = parseJson(dated, line, 'entry');
  return entry.ok ? entry.value.data.date : 0;
}

/** Each keeps its own order. Between the two, the earlier date goes first, and without dates this device's lines do. */
function mergedJournal(stored: string, imported: string): string {
  const mine = linesOf(stored);
  const known = new Set(mine);
  const theirs = linesOf(imported).filter((line) => !known.has(line));
  if (theirs.length === 0) return stored;
  const merged: string[] = [];
  let taken = 0;
  for (const line of mine) {
    const date = dateOf(line);
    for (let next = theirs[taken]; next !== undefined && dateOf(next) < date; next = theirs[++taken]) merged.push(next);
    merged.push(line);
  }
  return [...merged, ...theirs.slice(taken)].map((line) => `\n${line}\n`).join('');
}

type Outcome = 'added' | 'known' | 'failed';

async function importItem(documents: DocumentStore, key: string, text: string): Promise<Outcome> {
  if (key === 'settings') return adoptSettings(documents, text).then(() => 'known');
  const list = listIn(key, text);
  if (list) {
    // Another list of the same title may be here, and then this one gets a number.
    const isThis = (kept: KeptList): boolean =>
      kept.text === list.text && [kept.title, kept.title.replace(/ \(\d+\)$/, '')].includes(list.title);
    if ((await keptLists(documents)).some(isThis)) return 'known';
    return keepList(documents, { ...list, inUse: false }).then(() => 'added');
  }
  let outcome: Outcome = 'known';
  const done = await documents.rewrite(key, (stored) => {
    const next = stored === null ? text : isJournal(text) ? mergedJournal(stored, text) : stored;
    if (next !== stored) outcome = 'added';
    return next;
  });
  return done ? outcome : 'failed';
}

/** Adds to what is here and replaces nothing, so importing twice does no harm. Gives what to tell the player. */
export async function importData(documents: DocumentStore, bytes: Uint8Array): Promise<Result<string>> {
  const read = readItems(bytes);
  if (!read.ok) return read;
  let added = 0;
  for (const { key, text } of read.value.items) {
    const outcome = await importItem(documents, key, text);
    if (outcome === 'failed')
      return refuse(`The import stopped part of the way, and can be tried again. ${documents.warning.current}`);
    if (outcome === 'added') added++;
  }
  return ok(
    added === 0
      ? 'Imported. That file had no rounds, lists or seats that were not here already.'
      : 'Imported, beside all that was here.',
  );
}
