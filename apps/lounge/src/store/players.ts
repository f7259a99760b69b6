import type { Person } from '@crosscade/core/protocol';
import { nameKey } from '@crosscade/core/protocol';
import type { Database, Transaction } from './database.ts';
import { change, fromJson, inParts, select } from './database.ts';
import type { MatchHeader, Pass, Player, PlayerStore } from './store.ts';

interface PlayerRow extends Person {
  readonly token_hash: string;
  readonly host: number;
  readonly muted: number;
  readonly admitted: string | null;
}

const playerOf = ({ id, name, token_hash, host, muted, admitted }: PlayerRow): Player => ({
  id,
  name,
  tokenHash: token_hash,
  host: host === 1,
  muted: muted === 1,
  admitted,
});

const flag = (on: boolean | undefined): number | null => (on === undefined ? null : Number(on));

function* addPlayer({ id, tokenHash, name, host, muted, admitted }: Player): Transaction<void> {
  yield* change(
    'INSERT INTO players VALUES (?, ?, ?, ?, ?, ?)',
    id,
    tokenHash,
    name,
    flag(host),
    flag(muted),
    admitted,
  );
}

function* changePlayer(id: string, { tokenHash, host, muted }: Partial<Player>): Transaction<void> {
  const set = 'token_hash = coalesce(?, token_hash), host = coalesce(?, host), muted = coalesce(?, muted)';
  yield* change(`UPDATE players SET ${set} WHERE id = ?`, tokenHash ?? null, flag(host), flag(muted), id);
}

function* admit(players: readonly string[], under: string): Transaction<void> {
  for (const { part, marks } of inParts(players))
    yield* change(`UPDATE players SET admitted = ? WHERE id IN (${marks})`, under, ...part);
}

function* dropResults(key: string): Transaction<void> {
  yield* change('DELETE FROM standings WHERE name_key = ?', key);
  yield* change('DELETE FROM times WHERE name_key = ?', key);
}

function* renameInMatch(player: string, name: string): Transaction<void> {
  const sql = 'SELECT id, header FROM matches WHERE id = (SELECT match FROM seats WHERE player = ?)';
  const [row] = yield* select<{ id: string; header: string }>(sql, player);
  const header = fromJson(row?.header) as MatchHeader | null;
  if (!row || !header) return;
  const players = header.players.map((person) => (person.id === player ? { ...person, name } : person));
  yield* change('UPDATE matches SET header = ? WHERE id = ?', JSON.stringify({ ...header, players }), row.id);
}

function* rename({ id, name: old }: Person, name: string): Transaction<boolean> {
  const [oldKey, key] = [nameKey(old), nameKey(name)];
  const others = yield* select('SELECT 1 FROM seats WHERE name_key = ? AND player <> ?', key, id);
  if (others.length > 0) return false;
  yield* change('UPDATE players SET name = ? WHERE id = ?', name, id);
  yield* change('UPDATE seats SET name_key = ? WHERE player = ?', key, id);
  yield* change('UPDATE chat SET name = ? WHERE player = ?', name, id);
  yield* renameInMatch(id, name);
  // Results belong to a name. Where the new one has some of its own, those stand.
  for (const table of ['standings', 'times']) {
    const free = `NOT EXISTS (SELECT 1 FROM ${table} WHERE name_key = ? AND name_key <> ?)`;
    const sql = `UPDATE ${table} SET name_key = ?, name = ? WHERE name_key = ? AND ${free}`;
    yield* change(sql, key, name, oldKey, key, oldKey);
  }
  if (key !== oldKey) yield* dropResults(oldKey);
  return true;
}

function* strikeOut({ id, name }: Person): Transaction<void> {
  yield* change('DELETE FROM chat WHERE player = ?', id);
  yield* dropResults(nameKey(name));
}

function* addPass({ hash, player, expires }: Pass, now: number): Transaction<void> {
  yield* change('DELETE FROM passes WHERE player = ? OR expires <= ?', player, now);
  yield* change('INSERT INTO passes VALUES (?, ?, ?)', hash, player, expires);
}

export const playersIn = (db: Database): PlayerStore => ({
  addPlayer: (player) => db.write(addPlayer(player)),
  async player(id) {
    const row = await db.find<PlayerRow>('SELECT * FROM players WHERE id = ?', id);
    return row && playerOf(row);
  },
  async players(ids) {
    const reads = inParts(ids).map(({ part, marks }) =>
      db.read<PlayerRow>(`SELECT * FROM players WHERE id IN (${marks})`, ...part),
    );
    return (await Promise.all(reads)).flat().map(playerOf);
  },
  changePlayer: (id, changes) => db.write(changePlayer(id, changes)),
  admit: (players, under) => db.write(admit(players, under)),
  rename: (player, name) => db.write(rename(player, name)),
  strikeOut: (player) => db.write(strikeOut(player)),
  addPass: (pass, now) => db.write(addPass(pass, now)),
  pass: (hash) => db.find<Pass>('SELECT * FROM passes WHERE hash = ?', hash),
  usePass: async (hash) => (await db.write(change('DELETE FROM passes WHERE hash = ?', hash))) === 1,
});
