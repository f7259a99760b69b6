import { LEVELS } from '@crosscade/ai/levels';
import type { GameId } from '@crosscade/core/games';
import type { Result, Seat } from '@crosscade/core/kernel';
import { digest, DONE, other, refuse } from '@crosscade/core/kernel';
import type { Verdict } from '@crosscade/core/match';
import { nameKey } from '@crosscade/core/protocol';
import * as z from 'zod/mini';
import { catalog, FIRST_GAME, GAME_IDS } from '../menu/catalog.ts';
import type { DocumentStore } from '../storage/document-store.ts';
import type { DocumentType } from '../storage/document-type.ts';
import { finishedMatchKeys } from '../storage/match-folder.ts';
import type { Snapshot, Table } from '../table.ts';
import type { HistoryEntry } from './entry.ts';
import { entryKey, matchIdOf, shownText } from './entry.ts';

const NAME: DocumentType<string> = { what: 'list of players', format: 1, schema: shownText };

/** The keys of the last rounds of a history that was cleared. A table that still shows one must not enter it again. */
const CLEARED: DocumentType<string[]> = { what: 'history', format: 1, schema: z.array(z.string()) };

const MOST_CLEARED = 200;

const verdictSchema = z.literal(['won', 'lost', 'draw', 'quit']);

const entrySchema = (game: GameId): z.ZodMiniType<HistoryEntry> & z.core.$ZodTypeDiscriminable =>
  z.object({
    match: z.string().check(z.regex(/^\w+$/)),
    round: z.number(),
    game: z.literal(game),
    date: z.number(),
    opponent: z.literal(['alone', 'computer', 'device', 'lounge']),
    rival: z.nullable(shownText),
    level: z.nullable(z.literal(LEVELS)),
    verdict: verdictSchema,
    assisted: z.boolean(),
    item: z.optional(z.string()),
    series: z.optional(z.nullable(verdictSchema)),
    ...(catalog[game].history?.schemas as object),
  });

export const ENTRY: DocumentType<HistoryEntry> = {
  what: 'history',
  format: 1,
  schema: z.discriminatedUnion('game', [entrySchema(FIRST_GAME), ...GAME_IDS.slice(1).map(entrySchema)]),
};

function seriesVerdict<K extends GameId>({ series, left, ending }: Snapshot<K>, seat: Seat): Verdict | null {
  if (!series.over) return null;
  if (series.winner === null || series.winner === seat) return series.winner === null ? 'draw' : 'won';
  return left[seat] || (ending?.by === 'claim' && ending.verdicts[seat] === 'quit') ? 'quit' : 'lost';
}

/** Null until the round is over, and for a seat that the computer or a nameless friend has. */
export function entryFor<K extends GameId>(table: Table<K>, snapshot: Snapshot<K>, seat: Seat): HistoryEntry | null {
  const { players, ending, terms, oneDevice, series, startedAt, assisted } = snapshot;
  const verdict = ending?.verdicts[seat];
  if (!verdict || players[seat]?.level || players[seat]?.guest) return null;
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
    // Practice is on a puzzle whose answer the player knows.
    assisted: assisted || snapshot.daily?.practice === true,
    ...(terms.rounds > 1 && { series: seriesVerdict(snapshot, seat) }),
    ...history?.marks(snapshot.view, seat, snapshot.transcript),
  };
}

/** Any name makes a short key, and `ANN` is `Ann`. */
const ownerOf = (name: string): string => digest(nameKey(name));

export const journalOf = (name: string): string => `history/${ownerOf(name)}`;

export const movesKey = (name: string, entry: HistoryEntry): string => `replay/${ownerOf(name)}/${entryKey(entry)}`;

export const wasCleared = async (documents: DocumentStore, name: string, entry: HistoryEntry): Promise<boolean> =>
  (await documents.get(CLEARED, `cleared/${ownerOf(name)}`))?.includes(entryKey(entry)) ?? false;

export function addEntry(documents: DocumentStore, name: string, entry: HistoryEntry): void {
  void documents.append(ENTRY, journalOf(name), entry);
  void documents.update(NAME, `player/${ownerOf(name)}`, () => name);
}

/** Oldest first. A round's first entry counts, and a later one can only add how its series ended. */
export async function loadHistory(documents: DocumentStore, name: string): Promise<HistoryEntry[]> {
  await documents.settled();
  const rounds = new Map<string, HistoryEntry>();
  for (const entry of await documents.entries(ENTRY, journalOf(name))) {
    const first = rounds.get(entryKey(entry));
    if (!first) rounds.set(entryKey(entry), entry);
    else if (!first.series && entry.series) rounds.set(entryKey(entry), { ...first, series: entry.series });
  }
  return [...rounds.values()];
}

/** Everybody who has a history on this device. */
export async function playersHere(documents: DocumentStore): Promise<string[]> {
  await documents.settled();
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
  await documents.settled();
  const replays = (await documents.keys('replay')).filter((key) => key.startsWith(`replay/${owner}/`));
  const rounds = (await loadHistory(documents, name)).map(entryKey);
  if (rounds.length > 0)
    await documents.update(CLEARED, `cleared/${owner}`, (known) => [...(known ?? []), ...rounds].slice(-MOST_CLEARED));
  const keys = [journalOf(name), `player/${owner}`, ...replays, ...(await finishedMatchKeys(documents, name))];
  const gone = await Promise.all(keys.map((key) => documents.discard(key)));
  return gone.includes(false) ? refuse(`The history could not be cleared. ${documents.warning.current}`) : DONE;
}
