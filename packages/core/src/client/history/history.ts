import * as z from 'zod/mini';
import type { Result } from '../../kernel/index.ts';
import { digest, DONE, printable, refuse } from '../../kernel/index.ts';
import { nameKey } from '../../protocol/name.ts';
import type { Kind } from '../storage/kind.ts';
import type { Shelf } from '../storage/shelf.ts';
import type { Entry } from './entry.ts';
import { entryKey } from './entry.ts';
import { ENTRY } from './stored-entry.ts';

const NAME: Kind<string> = { what: 'list of players', format: 1, schema: z.string().check(z.overwrite(printable)) };

/** Any name makes a short key, and `ANN` is `Ann`. */
const ownerOf = (name: string): string => digest(nameKey(name));

export const journalOf = (name: string): string => `history/${ownerOf(name)}`;

export const movesKey = (name: string, entry: Entry): string => `replay/${ownerOf(name)}/${entryKey(entry)}`;

export function addEntry(shelf: Shelf, name: string, entry: Entry): void {
  void shelf.append(ENTRY, journalOf(name), entry);
  void shelf.update(NAME, `player/${ownerOf(name)}`, () => name);
}

/** Oldest first. */
export async function loadHistory(shelf: Shelf, name: string): Promise<Entry[]> {
  const entries = await shelf.entries(ENTRY, journalOf(name));
  const seen = new Set<string>();
  return entries.filter((entry) => seen.size < seen.add(entryKey(entry)).size);
}

/** Everybody who has a history on this device. */
export async function playersHere(shelf: Shelf): Promise<string[]> {
  const names = await Promise.all((await shelf.keys('player')).map((key) => shelf.get(NAME, key)));
  return names.filter((name) => name !== null).sort((a, b) => (nameKey(a) < nameKey(b) ? -1 : 1));
}

export const clearQuestion = (name: string): string =>
  `Clear the history of ${name}? The stats, high scores and replays go for good.`;

export async function clearHistory(shelf: Shelf, name: string): Promise<Result<void>> {
  const owner = ownerOf(name);
  const replays = (await shelf.keys('replay')).filter((key) => key.startsWith(`replay/${owner}/`));
  const keys = [journalOf(name), `player/${owner}`, ...replays];
  const gone = await Promise.all(keys.map((key) => shelf.discard(key)));
  return gone.includes(false) ? refuse(`The history could not be cleared. ${shelf.warning.current}`) : DONE;
}
