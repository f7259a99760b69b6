import type { GameId } from '@crosscade/core/games';
import { games } from '@crosscade/core/games';
import type { Cancel, Seat } from '@crosscade/core/kernel';
import { SEATS } from '@crosscade/core/kernel';
import { recordOf } from '@crosscade/core/match';
import { catalog } from '../menu/catalog.ts';
import type { Replay } from '../playback/replay.ts';
import type { DocumentStore } from '../storage/document-store.ts';
import type { Snapshot, Table } from '../table.ts';
import { addEntry, entryFor, movesKey } from './history.ts';
import { MOVES } from './replays.ts';

function movesOf<K extends GameId>(game: K, { terms, players, transcript, startedAt }: Snapshot<K>): Replay | null {
  if (!transcript) return null;
  const manifest = catalog[game];
  const options =
    manifest.replayed?.(terms.options, transcript.setup) ?? manifest.lasting?.(terms.options) ?? terms.options;
  const { rounds, bestOf, first, clock } = terms;
  return {
    date: startedAt,
    terms: { game, options, rounds, bestOf, first, clock } as Replay['terms'],
    players: players.map(({ name, level }) => ({ name, level })),
    rounds: [recordOf(game, games[game], options, transcript)],
  };
}

/** The entry goes first: a crash between the two writes then costs the replay, and not the round. */
function record<K extends GameId>(documents: DocumentStore, table: Table<K>, snapshot: Snapshot<K>, seat: Seat): void {
  const [entry, name] = [entryFor(table, snapshot, seat), snapshot.players[seat]?.name];
  if (!entry || name === undefined) return;
  addEntry(documents, name, entry);
  const moves = movesOf(table.game, snapshot);
  if (moves) void documents.update(MOVES, movesKey(name, entry), (stored) => stored ?? moves);
}

/** Enters each round as it ends, for each person who plays it on this device. One that is entered twice counts once. */
export function keepHistory<K extends GameId>(table: Table<K>, documents: DocumentStore): Cancel {
  let last = 0;
  return table.subscribe((snapshot) => {
    if (!snapshot.ending || snapshot.round <= last) return;
    last = snapshot.round;
    for (const seat of SEATS)
      if (snapshot.oneDevice || seat === snapshot.seat) record(documents, table, snapshot, seat);
  });
}
