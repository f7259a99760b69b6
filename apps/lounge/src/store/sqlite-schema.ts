/** Each step runs once, in order, and `PRAGMA user_version` counts those done. A released step never changes. */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE players (token_hash TEXT PRIMARY KEY, id TEXT NOT NULL, name TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE invites (code TEXT PRIMARY KEY, offer TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE matches (id TEXT PRIMARY KEY, header TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE seats (
    name_key TEXT PRIMARY KEY,
    player TEXT NOT NULL UNIQUE,
    match TEXT NOT NULL,
    seat INTEGER NOT NULL
  ) WITHOUT ROWID;
  CREATE TABLE events (
    match TEXT NOT NULL,
    seq INTEGER NOT NULL,
    stamp INTEGER NOT NULL,
    at INTEGER NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (match, seq)
  ) WITHOUT ROWID;
  CREATE TABLE uptime (ms INTEGER NOT NULL);
  INSERT INTO uptime VALUES (0);
  `,
];
