import * as z from 'zod/mini';
import type { GameId } from '../../games/registry.ts';
import { games } from '../../games/registry.ts';
import type { Cancel, Result, Seat } from '../../kernel/index.ts';
import { digest, DONE, printable, refuse, SEATS } from '../../kernel/index.ts';
import { recordOf } from '../../match/index.ts';
import { nameKey } from '../../protocol/name.ts';
import { catalog } from '../menu/catalog.ts';
import type { Replay } from '../playback/replay.ts';
import { replaySchema } from '../playback/replay.ts';
import type { Kind } from '../storage/kind.ts';
import type { Shelf } from '../storage/shelf.ts';
import type { Snapshot, Table } from '../table.ts';
import type { Entry } from './entry.ts';
import { ENTRY, entryFor, entryKey } from './entry.ts';

const NAME: Kind<string> = { what: 'list of players', format: 1, schema: z.string().check(z.overwrite(printable)) };

/** A replay of one round. */
export const MOVES: Kind<Replay> = { what: 'replay', format: 1, schema: replaySchema };

/** Any name makes a short key, and `ANN` is `Ann`. */
const ownerOf = (name: string): string => digest(nameKey(name));

export const journalOf = (name: string): string => `history/${ownerOf(name)}`;

export const movesKey = (name: string, entry: Entry): string => `replay/${ownerOf(name)}/${entryKey(entry)}`;

function movesOf<K extends GameId>(game: K, { terms, players, transcript, startedAt }: Snapshot<K>): Replay | null {
  if (!transcript) return null;
  const listing = catalog[game];
  const options =
    listing.replayed?.(terms.options, transcript.setup) ?? listing.lasting?.(terms.options) ?? terms.options;
  const { rounds, bestOf, first, clock } = terms;
  return {
    date: startedAt,
    terms: { game, options, rounds, bestOf, first, clock } as Replay['terms'],
    players: players.map(({ name, level }) => ({ name, level })),
    rounds: [recordOf(game, games[game], options, transcript)],
  };
}

/** The entry goes first: a crash between the two writes then costs the replay, and not the round. */
function record<K extends GameId>(shelf: Shelf, table: Table<K>, snapshot: Snapshot<K>, seat: Seat): void {
  const [entry, name] = [entryFor(table, snapshot, seat), snapshot.players[seat]?.name];
  if (!entry || name === undefined) return;
  void shelf.append(ENTRY, journalOf(name), entry);
  void shelf.update(NAME, `player/${ownerOf(name)}`, () => name);
  const moves = movesOf(table.game, snapshot);
  if (moves) void shelf.update(MOVES, movesKey(name, entry), (stored) => stored ?? moves);
}

/** Enters each round as it ends, for each person who plays it on this device. One that is entered twice counts once. */
export function keepHistory<K extends GameId>(table: Table<K>, shelf: Shelf): Cancel {
  let last = 0;
  return table.subscribe((snapshot) => {
    if (!snapshot.ending || snapshot.round <= last) return;
    last = snapshot.round;
    for (const seat of SEATS) if (snapshot.oneDevice || seat === snapshot.seat) record(shelf, table, snapshot, seat);
  });
}

/** Oldest first. */
export async function loadHistory(shelf: Shelf, name: string): Promise<Entry[]> {
  const once = new Map<string, Entry>();
  for (const entry of await shelf.entries(ENTRY, journalOf(name))) {
    const key = entryKey(entry);
    if (!once.has(key)) once.set(key, entry);
  }
  return [...once.values()];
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
