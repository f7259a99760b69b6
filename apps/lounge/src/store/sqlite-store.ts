import type { Result } from '@crosscade/core/kernel';
import { ok } from '@crosscade/core/kernel';
import type { Offer, Person } from '@crosscade/core/protocol';
import { nameKey } from '@crosscade/core/protocol';
import { SqliteFile } from './sqlite-file.ts';
import type { Entry, HeldSeat, MatchHeader, Store, StoredMatch } from './store.ts';

interface EventRow {
  readonly stamp: number;
  readonly at: number;
  readonly event: string;
}

/** A damaged row reads as nothing. The rules then refuse its match, and the rest of the lounge goes on. */
function fromJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function storeIn(file: SqliteFile): Store {
  const addPlayer = file.prepare('INSERT INTO players VALUES (?, ?, ?)');
  const player = file.prepare<Person>('SELECT id, name FROM players WHERE token_hash = ?');
  const addSeat = file.prepare('INSERT INTO seats VALUES (?, ?, ?, ?)');
  const seat = file.prepare<HeldSeat>('SELECT player, match, seat FROM seats WHERE name_key = ?');
  const dropSeat = file.prepare('DELETE FROM seats WHERE player = ?');
  const addInvite = file.prepare('INSERT OR REPLACE INTO invites VALUES (?, ?)');
  const dropInvite = file.prepare('DELETE FROM invites WHERE code = ?');
  const invites = file.prepare<{ offer: string }>('SELECT offer FROM invites');
  const addMatch = file.prepare('INSERT INTO matches VALUES (?, ?)');
  const header = file.prepare<{ header: string }>('SELECT header FROM matches WHERE id = ?');
  const addEvent = file.prepare('INSERT OR IGNORE INTO events VALUES (?, ?, ?, ?, ?)');
  const events = file.prepare<EventRow>('SELECT stamp, at, event FROM events WHERE match = ? ORDER BY seq');
  const uptime = file.prepare<{ ms: number }>('SELECT ms FROM uptime');
  const saveUptime = file.prepare('UPDATE uptime SET ms = ?');

  // A log has no gaps, so only the first event can find its place taken.
  function append({ match, seq, events, stamp, at, vacates }: Entry): boolean {
    const added = events.every(
      (event, index) => addEvent.run(match, seq + index, stamp, at, JSON.stringify(event)) > 0,
    );
    if (added && vacates !== undefined) dropSeat.run(vacates);
    return added;
  }

  function openMatch(opened: MatchHeader, first: Entry): boolean {
    if (opened.players.some(({ name }) => seat.get(nameKey(name)))) return false;
    addMatch.run(opened.id, JSON.stringify(opened));
    for (const [index, { id, name }] of opened.players.entries()) addSeat.run(nameKey(name), id, opened.id, index);
    dropInvite.run(opened.code);
    return append(first);
  }

  function match(id: string): StoredMatch | null {
    const stored = fromJson(header.get(id)?.header ?? 'null') as MatchHeader | null;
    const rows = events.all(id);
    const last = rows.at(-1);
    if (!stored || !last) return null;
    return { ...stored, stamp: last.stamp, at: last.at, events: rows.map(({ event }) => fromJson(event)) };
  }

  // libsql adds a field of its own to a row, so rows are copied rather than passed on.
  return {
    addPlayer: ({ id, name }, tokenHash) => file.write(() => void addPlayer.run(tokenHash, id, name)),
    playerWithToken: (tokenHash) =>
      file.read(() => {
        const row = player.get(tokenHash);
        return row ? { id: row.id, name: row.name } : null;
      }),
    seatNamed: (name) =>
      file.read(() => {
        const row = seat.get(nameKey(name));
        return row ? { player: row.player, match: row.match, seat: row.seat } : null;
      }),
    addInvite: (invite) => file.write(() => void addInvite.run(invite.code, JSON.stringify(invite))),
    dropInvite: (code) => file.write(() => void dropInvite.run(code)),
    invites: () => file.read(() => invites.all().flatMap(({ offer }) => (fromJson(offer) as Offer | null) ?? [])),
    openMatch: (opened, first) => file.write(() => openMatch(opened, first)),
    append: (entry) => file.write(() => append(entry)),
    match: (id) => file.read(() => match(id)),
    vacate: (id) => file.write(() => void dropSeat.run(id)),
    uptime: () => file.read(() => uptime.get()?.ms ?? 0),
    saveUptime: (ms) => file.write(() => void saveUptime.run(ms)),
    get healthy() {
      return file.healthy;
    },
    close: () => Promise.resolve(file.close()),
  };
}

export function openSqliteStore(folder: string): Result<Store> {
  const file = SqliteFile.open(folder);
  return file.ok ? ok(storeIn(file.value)) : file;
}
