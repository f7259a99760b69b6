// Checked by hand: a schema takes five times as long, and the stats read every entry of a history before they open.
import { printable } from '../../kernel/index.ts';
import { LEVELS } from '../levels.ts';
import { GAME_IDS } from '../menu/catalog.ts';
import type { Marks } from '../menu/listing.ts';
import type { Kind } from '../storage/kind.ts';
import type { Entry } from './entry.ts';

type Unchecked<T> = { readonly [Field in keyof T]?: unknown } | null | undefined;
type Solved = NonNullable<Marks['solved']>[number];

const OPPONENTS: readonly Entry['opponent'][] = ['alone', 'computer', 'device', 'lounge'];
const VERDICTS: readonly Entry['verdict'][] = ['won', 'lost', 'draw', 'quit'];

const isAmong = (known: readonly unknown[], value: unknown): boolean => known.includes(value);
const isTextOrNull = (value: unknown): boolean => value === null || typeof value === 'string';

const isShots = (shots: Unchecked<NonNullable<Marks['shots']>>): boolean =>
  Number.isFinite(shots?.fired) && Number.isFinite(shots?.hit);

const isSolved = (solved: Unchecked<Solved>): boolean =>
  typeof solved?.name === 'string' && isTextOrNull(solved.shape) && Number.isFinite(solved.time);

const isEntry = (entry: Unchecked<Entry>): entry is Entry =>
  typeof entry?.match === 'string' &&
  /^\w+$/.test(entry.match) &&
  Number.isFinite(entry.round) &&
  isAmong(GAME_IDS, entry.game) &&
  Number.isFinite(entry.date) &&
  isAmong(OPPONENTS, entry.opponent) &&
  isTextOrNull(entry.rival) &&
  (entry.level === null || isAmong(LEVELS, entry.level)) &&
  isAmong(VERDICTS, entry.verdict) &&
  typeof entry.assisted === 'boolean' &&
  (entry.shots === undefined || isShots(entry.shots)) &&
  (entry.solved === undefined || (Array.isArray(entry.solved) && entry.solved.every(isSolved))) &&
  (entry.fastestFive === undefined || Number.isFinite(entry.fastestFive));

const isSafe = (text: string): boolean => printable(text) === text;

/** A file can be edited, and its names are about to be shown. */
function printableIn(entry: Entry): Entry {
  const { rival, solved } = entry;
  if (isSafe(rival ?? '') && (solved ?? []).every(({ name }) => isSafe(name))) return entry;
  return {
    ...entry,
    rival: rival && printable(rival),
    ...(solved && { solved: solved.map((figure) => ({ ...figure, name: printable(figure.name) })) }),
  };
}

export const ENTRY: Kind<Entry> = {
  what: 'history',
  format: 1,
  schema: {
    safeParse: (data: Unchecked<Entry>) =>
      isEntry(data) ? { success: true, data: printableIn(data) } : { success: false },
  },
};
