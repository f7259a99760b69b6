/**
 * Each step runs once, in order and in a transaction, and the database counts those done. A released step never
 * changes. They are written for SQLite, and `forPostgres` makes up the difference.
 */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE players (
    id TEXT PRIMARY KEY,
    token_hash TEXT NOT NULL,
    name TEXT NOT NULL,
    host INTEGER NOT NULL,
    muted INTEGER NOT NULL,
    admitted TEXT
  ) WITHOUT ROWID;
  CREATE TABLE passes (hash TEXT PRIMARY KEY, player TEXT, expires INTEGER NOT NULL) WITHOUT ROWID;
  CREATE TABLE invites (code TEXT PRIMARY KEY, offer TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE matches (id TEXT PRIMARY KEY, header TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE seats (name_key TEXT PRIMARY KEY, player TEXT NOT NULL UNIQUE, match TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE events (
    match TEXT NOT NULL,
    seq INTEGER NOT NULL,
    stamp INTEGER NOT NULL,
    at INTEGER NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (match, seq)
  ) WITHOUT ROWID;
  CREATE TABLE standings (
    name_key TEXT NOT NULL,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    drawn INTEGER NOT NULL,
    PRIMARY KEY (name_key, game)
  ) WITHOUT ROWID;
  CREATE TABLE times (
    name_key TEXT NOT NULL,
    game TEXT NOT NULL,
    title TEXT NOT NULL,
    name TEXT NOT NULL,
    ms INTEGER NOT NULL,
    PRIMARY KEY (name_key, game, title)
  ) WITHOUT ROWID;
  CREATE TABLE chat (
    room TEXT NOT NULL,
    seq INTEGER NOT NULL,
    player TEXT NOT NULL,
    name TEXT NOT NULL,
    said TEXT NOT NULL,
    date INTEGER NOT NULL
  );
  CREATE INDEX chat_in_order ON chat (room, seq);
  CREATE TABLE house (subject TEXT PRIMARY KEY, value TEXT NOT NULL);
  CREATE TABLE uptime (ms INTEGER NOT NULL, saves INTEGER NOT NULL);
  INSERT INTO uptime VALUES (0, 0);
  `,
];

export const TOO_NEW = 'a newer Crosscade wrote it';

/** "C" compares bytes, as SQLite does, whatever the server's locale. */
export const forPostgres = (step: string): string =>
  step
    .replaceAll(' WITHOUT ROWID', '')
    .replace(/\bINTEGER\b/g, 'BIGINT')
    .replace(/\bTEXT\b/g, 'TEXT COLLATE "C"');
