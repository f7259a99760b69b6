import type { Word } from '@crosscade/core/games/hangman';
import { CLUE_CHARACTERS, flawIn, tidy, tidyClue, WORD_CHARACTERS } from '@crosscade/core/games/hangman';
import type { Refusal } from '@crosscade/core/kernel';
import { cutTo, refuse } from '@crosscade/core/kernel';
import { grouped } from '../../../counting.ts';
import type { Layout } from './columns.ts';
import { cardText, clozeIn } from './flashcards.ts';
import { withoutMarker } from './markers.ts';
import type { Row } from './sheet.ts';

export interface Skip {
  readonly line: number;
  readonly reason: string;
  /** How the line or the cell begins. */
  readonly text: string;
  /** It was meant for a word, and cannot be played. */
  readonly flaw: boolean;
}

/** How to take the words out of each row. */
export interface RowReading {
  readonly layout: Layout;
  /** Cells beyond this many belong to the last. */
  readonly width: number;
  readonly separator: string;
  readonly html: boolean;
  readonly exported: boolean;
  /** Columns that only count the rows. */
  readonly numbers: readonly number[];
}

const MOST_SKIPS = 200_000;

/** Far more than a word or a clue with all its markup, so a longer cell is not worth tidying. */
const MOST_IN_A_CELL = 2_000;

const QUOTED = /^["'“‘„«](.+)["'”’“»]$/;

/** "badger (animal)", but not "friend(s)". */
const NOTED = /^([^([]*\p{L}[^([]*?)(?: [([]|\((?=[^)]{4}|\p{Lo}))(.+)[)\]]$/u;

const MOST_NOTED = WORD_CHARACTERS + CLUE_CHARACTERS + 3;

/** Nearly every entry of a huge list is one bare word, which has nothing to strip or tidy. */
const BARE = /^[A-Za-zÀ-ÖØ-öø-ÿ]+$/;

function wordOf(cell: string, clue: string | null): Word {
  if (BARE.test(cell)) return { text: cell, clue: clue && tidyClue(clue) };
  const [text, cloze] = clozeIn(cell) ?? [withoutMarker(tidy(cell))];
  const [, bare = text, note] = (text.length <= MOST_NOTED && /[)\]]$/.test(text) && NOTED.exec(text)) || [];
  const whole = cloze ?? (note && clue ? `(${note}) ${clue}` : (note ?? clue));
  return { text: tidy(bare.replace(QUOTED, '$1')), clue: tidyClue(whole) };
}

/** The words of a list as they are read, and all that is left out. */
export class WordCollector {
  readonly words: Word[] = [];
  readonly skipped: Skip[] = [];
  /** Set once so much is skipped that the file can be no word list. */
  overflowed: Refusal | null = null;
  /** Where each word is, by its letters in lower case. */
  readonly #places = new Map<string, number>();
  readonly #lines: number[] = [];

  skip(line: number, reason: string, text: string, flaw = false): void {
    if (this.overflowed) return;
    if (
      this.skipped.push({ line, reason, text: cutTo(text, WORD_CHARACTERS).replace(/\s+/g, ' ').trim(), flaw }) <=
      MOST_SKIPS
    )
      return;
    this.overflowed = refuse(
      `More than ${grouped(MOST_SKIPS)} entries of that list would be skipped, such as on line ${line} (${reason}): write one word to a line, once each.`,
    );
  }

  takeRow(
    { line, cells, text }: Row,
    { layout: { words, clues }, width, separator, html, exported, numbers }: RowReading,
  ): void {
    const cellAt = (index: number): string => {
      const runsOver = index === width - 1 && cells.length > width;
      const cell = runsOver ? cells.slice(index).filter(Boolean).join(`${separator} `) : (cells[index] ?? '');
      return (html || exported || separator === '\t') && cell.length <= MOST_IN_A_CELL ? cardText(cell, html) : cell;
    };
    if (words !== 'all') return this.#take(line, cellAt(words), clues === null ? null : cellAt(clues) || null, text);
    const counts = (cell: string, at: number): boolean => numbers.includes(at) && /^[\d.)]+$/.test(cell);
    const filled = cells.filter((cell, at) => cell !== '' && !counts(cell, at));
    // A list that is written as a sentence ends with a full stop.
    if (filled.length > 2) filled.push(filled.pop()?.replace(/^([^.]+)\.$/, '$1') ?? '');
    for (const cell of filled.length > 0 ? filled : [text]) if (!this.overflowed) this.#take(line, cell, null, cell);
  }

  #take(line: number, cell: string, clue: string | null, typed: string): void {
    const word =
      cell.length > MOST_IN_A_CELL
        ? { text: cell.slice(0, MOST_IN_A_CELL), clue }
        : wordOf(cell, clue?.slice(0, MOST_IN_A_CELL) ?? null);
    const flaw =
      word.text === '' && word.clue
        ? 'a clue but no word'
        : word.text.includes('\ufffd')
          ? 'a garbled letter'
          : flawIn(word);
    if (flaw) return this.skip(line, flaw, typed, true);
    const key = word.text.toLowerCase();
    const place = this.#places.get(key);
    if (place === undefined) {
      this.#places.set(key, this.words.push(word) - 1);
      return void this.#lines.push(line);
    }
    // A repeat may bring the clue that the first lacked.
    const first = this.words[place] ?? word;
    this.words[place] = { text: first.text, clue: first.clue ?? word.clue };
    this.skip(line, `a repeat of line ${this.#lines[place]}`, typed);
  }
}
