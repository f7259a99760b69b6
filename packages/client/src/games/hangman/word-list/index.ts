// An entry point of its own, so that only a player with a list loads the CSV parser.
import type { Word } from '@crosscade/core/games/hangman';
import { flawIn, tidy, tidyClue } from '@crosscade/core/games/hangman';
import type { Result } from '@crosscade/core/kernel';
import { decodeText, ok, refuse } from '@crosscade/core/kernel';
import type { Layout, WordCells } from './columns.ts';
import { layoutOf } from './columns.ts';
import { findHeader } from './header.ts';
import { withoutMarker } from './markers.ts';
import type { Sheet } from './sheet.ts';
import { sheetOf } from './sheet.ts';
import { countTitles } from './titles.ts';

export const MOST_LIST_BYTES = 10 * 1024 * 1024;

export interface Skip {
  readonly line: number;
  readonly reason: string;
}

export interface ReadList {
  readonly words: Word[];
  readonly skipped: Skip[];
}

const FOREIGN: readonly (readonly [string, RegExp])[] = [
  ['rich text', /^\{\\rtf/],
  ['a PDF', /^%PDF-/],
  ['HTML or XML', /^\s*<(\?xml|!doctype|html)/i],
  ['JSON', /^\s*(\[\s*["{]|\{\s*")/],
];

const QUOTED = /^["'“‘„«](.+)["'”’“»]$/;

/** Nearly every entry of a huge list is one bare word, which has nothing to strip or tidy. */
const BARE = /^[A-Za-zÀ-ÖØ-öø-ÿ]+$/;

function spellingOf(text: string): string {
  if (BARE.test(text)) return text.toLowerCase();
  return withoutMarker(tidy(text)).replace(QUOTED, '$1').trim().toLowerCase().normalize();
}

function wordOf({ text, clue }: WordCells): Word {
  return { text: spellingOf(text), clue: tidyClue(clue) };
}

function collect({ top, rest }: Sheet, layout: Layout, titles: readonly Skip[]): ReadList {
  const [words, skipped]: [Word[], Skip[]] = [[], [...titles]];
  const [seen, laterClues] = [new Set<string>(), new Map<string, string>()];
  const take = (entry: WordCells): void => {
    const word = wordOf(entry);
    const reason = word.text === '' && word.clue ? 'a clue but no word' : flawIn(word);
    if (reason) skipped.push({ line: entry.line, reason });
    else if (seen.add(word.text).size > words.length) words.push(word);
    else if (word.clue && !laterClues.has(word.text)) laterClues.set(word.text, word.clue);
  };
  for (const rows of [top, rest]) for (const row of rows) layout(row).forEach(take);
  if (laterClues.size === 0) return { words, skipped };
  // A repeat keeps the place of the first, and may bring the clue that it lacked.
  return { words: words.map(({ text, clue }) => ({ text, clue: clue ?? laterClues.get(text) ?? null })), skipped };
}

function read(text: string): Result<ReadList> {
  const foreign = FOREIGN.find(([, start]) => start.test(text));
  if (foreign) return refuse(`That is ${foreign[0]}, not a word list: save it as plain text or CSV.`);
  const sheet = sheetOf(text);
  const header = findHeader(sheet.top);
  const start = header ? header.index + 1 : countTitles(sheet.top);
  const body = { ...sheet, top: sheet.top.slice(start) };
  const layout = layoutOf(body, header);
  if (!layout.ok) return layout;
  // With no header to go by, a title is only a judgement, so the player is told of it.
  const titles = header ? [] : sheet.top.slice(0, start).map(({ line }) => ({ line, reason: 'taken as a title' }));
  const list = collect(body, layout.value, titles);
  if (list.words.length > 0) return ok(list);
  const flawed = list.skipped[titles.length];
  return refuse(
    flawed
      ? `No word of that list can be played (line ${flawed.line} has ${flawed.reason}): write one word to a line.`
      : 'That list is empty, with no words in it: write one word to a line.',
  );
}

/** A list as people save them, or as they paste it. Words come out in lower case and once each. */
export function readWordList(input: Uint8Array | string): Result<ReadList> {
  if (input.length > MOST_LIST_BYTES) return refuse("That is larger than a word list's 10 MiB: split it.");
  const text = typeof input === 'string' ? ok(input) : decodeText(input);
  return text.ok ? read(text.value.replaceAll('\uFEFF', '')) : text;
}
