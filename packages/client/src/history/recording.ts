import type { GameId } from '@crosscade/core/games';
import { games } from '@crosscade/core/games';
import type { Cancel, Seat } from '@crosscade/core/kernel';
import { SEATS } from '@crosscade/core/kernel';
import { recordOf } from '@crosscade/core/match';
import { catalog } from '../menu/catalog.ts';
import type { Replay } from '../playback/replay.ts';
import type { DocumentStore } from '../storage/document-store.ts';
import type { Snapshot, Table } from '../table.ts';
import { addEntry, entryFor, movesKey, wasCleared } from './history.ts';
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
async function record<K extends GameId>(
  documents: DocumentStore,
  table: Table<K>,
  snapshot: Snapshot<K>,
  seat: Seat,
): Promise<void> {
  const [entry, name] = [entryFor(table, snapshot, seat), snapshot.players[seat]?.name];
  if (!entry || name === undefined || (await wasCleared(documents, name, entry))) return;
  const dealt = catalog[table.game].lists && entry.opponent === 'alone' && snapshot.transcript;
  addEntry(documents, name, dealt ? { ...entry, item: games[table.game].solo?.itemName(dealt.setup, 1) } : entry);
  const moves = movesOf(table.game, snapshot);
  if (moves) void documents.update(MOVES, movesKey(name, entry), (stored) => stored ?? moves);
}

/**
 * Enters each round as it ends, for each person who plays it on this device, and again if its series is then left. One
 * that is entered twice counts once. `counts` can say that the table's copy of the match has turned out to be stale.
 */
export function keepHistory<K extends GameId>(
  table: Table<K>,
  documents: DocumentStore,
  counts?: () => Promise<boolean> | undefined,
): Cancel {
  let last = '';

  async function enter(snapshot: Snapshot<K>): Promise<void> {
    if ((await counts?.()) === false) return;
    for (const seat of SEATS)
      if (snapshot.oneDevice || seat === snapshot.seat) await record(documents, table, snapshot, seat);
  }

  return table.subscribe((snapshot) => {
    const reached = `${snapshot.round} ${snapshot.series.over}`;
    if (snapshot.caughtUp) last = '';
    if (!snapshot.ending || reached === last) return;
    last = reached;
    documents.include(enter(snapshot));
  });
}
