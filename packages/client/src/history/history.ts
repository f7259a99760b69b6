import { LEVELS } from '@crosscade/ai/levels';
import type { GameId } from '@crosscade/core/games';
import type { Result, Seat } from '@crosscade/core/kernel';
import { digest, DONE, other, refuse } from '@crosscade/core/kernel';
import { nameKey } from '@crosscade/core/protocol';
import * as z from 'zod/mini';
import { catalog, FIRST_GAME, GAME_IDS } from '../menu/catalog.ts';
import type { DocumentStore } from '../storage/document-store.ts';
import type { DocumentType } from '../storage/document-type.ts';
import type { Snapshot, Table } from '../table.ts';
import type { HistoryEntry } from './entry.ts';
import { entryKey, matchIdOf, shownText } from './entry.ts';

const NAME: DocumentType<string> = { what: 'list of players', format: 1, schema: shownText };

const entrySchema = (game: GameId): z.ZodMiniType<HistoryEntry> & z.core.$ZodTypeDiscriminable =>
  z.object({
    match: z.string().check(z.regex(/^\w+$/)),
    round: z.number(),
    game: z.literal(game),
    date: z.number(),
    opponent: z.literal(['alone', 'computer', 'device', 'lounge']),
    rival: z.nullable(shownText),
    level: z.nullable(z.literal(LEVELS)),
    verdict: z.literal(['won', 'lost', 'draw', 'quit']),
    assisted: z.boolean(),
    ...(catalog[game].history?.schemas as object),
  });

export const ENTRY: DocumentType<HistoryEntry> = {
  what: 'history',
  format: 1,
  schema: z.discriminatedUnion('game', [entrySchema(FIRST_GAME), ...GAME_IDS.slice(1).map(entrySchema)]),
};

/** Null until the round is over, and for a seat that the computer has. */
export function entryFor<K extends GameId>(table: Table<K>, snapshot: Snapshot<K>, seat: Seat): HistoryEntry | null {
  const { players, ending, terms, oneDevice, series, startedAt, assisted } = snapshot;
  const verdict = ending?.verdicts[seat];
  if (!verdict || players[seat]?.level) return null;
  const rival = players[other(seat)];
  const { soloLevel, history } = catalog[table.game];
  return {
    match: matchIdOf(table, snapshot),
    round: series.round,
    game: table.game,
    date: startedAt,
    opponent: !rival ? 'alone' : rival.level ? 'computer' : oneDevice ? 'device' : 'lounge',
    rival: rival?.name ?? null,
    level: rival?.level ?? soloLevel?.of(terms.options) ?? null,
    verdict,
    assisted,
    ...history?.marks(snapshot.view, seat, snapshot.transcript?.setup ?? null),
  };
}

/** Any name makes a short key, and `ANN` is `Ann`. */
const ownerOf = (name: string): string => digest(nameKey(name));

export const journalOf = (name: string): string => `history/${ownerOf(name)}`;

export const movesKey = (name: string, entry: HistoryEntry): string => `replay/${ownerOf(name)}/${entryKey(entry)}`;

export function addEntry(documents: DocumentStore, name: string, entry: HistoryEntry): void {
  void documents.append(ENTRY, journalOf(name), entry);
  void documents.update(NAME, `player/${ownerOf(name)}`, () => name);
}

/** Oldest first. */
export async function loadHistory(documents: DocumentStore, name: string): Promise<HistoryEntry[]> {
  const entries = await documents.entries(ENTRY, journalOf(name));
  const seen = new Set<string>();
  return entries.filter((entry) => seen.size < seen.add(entryKey(entry)).size);
}

/** Everybody who has a history on this device. */
export async function playersHere(documents: DocumentStore): Promise<string[]> {
  const names = await Promise.all((await documents.keys('player')).map((key) => documents.get(NAME, key)));
  return names.filter((name) => name !== null).sort((a, b) => (nameKey(a) < nameKey(b) ? -1 : 1));
}

export const everybodysHistory = async (
  documents: DocumentStore,
): Promise<{ name: string; history: HistoryEntry[] }[]> =>
  Promise.all(
    (await playersHere(documents)).map(async (name) => ({ name, history: await loadHistory(documents, name) })),
  );

export async function clearHistory(documents: DocumentStore, name: string): Promise<Result<void>> {
  const owner = ownerOf(name);
  const replays = (await documents.keys('replay')).filter((key) => key.startsWith(`replay/${owner}/`));
  const keys = [journalOf(name), `player/${owner}`, ...replays];
  const gone = await Promise.all(keys.map((key) => documents.discard(key)));
  return gone.includes(false) ? refuse(`The history could not be cleared. ${documents.warning.current}`) : DONE;
}
