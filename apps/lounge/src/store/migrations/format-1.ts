import { sql } from 'kysely';
import type { Migration } from './dialect.ts';
import { tableMaker } from './dialect.ts';

export const format1: Migration = async (db, dialect) => {
  const table = tableMaker(db, dialect);
  const [text, integer] = ['text', 'integer'] as const;
  await table(
    'players',
    { id: text, token_hash: text, name: text, host: integer, muted: integer, admitted: 'text or null' },
    ['id'],
  );
  await table('passes', { hash: text, player: 'text or null', expires: integer }, ['hash']);
  await table('invites', { code: text, offer: text }, ['code']);
  await table('matches', { id: text, header: text }, ['id']);
  await table('seats', { name_key: text, player: text, match: text }, ['name_key']);
  await table('events', { match: text, seq: integer, stamp: integer, at: integer, event: text }, ['match', 'seq']);
  await table('standings', { name_key: text, game: text, name: text, won: integer, lost: integer, drawn: integer }, [
    'name_key',
    'game',
  ]);
  await table('times', { name_key: text, game: text, title: text, name: text, ms: integer }, [
    'name_key',
    'game',
    'title',
  ]);
  await table('chat', { room: text, seq: integer, player: text, name: text, said: text, date: integer });
  await db.schema.createIndex('chat_in_order').on('chat').columns(['room', 'seq']).execute();
  await table('house', { subject: text, value: text }, ['subject']);
  await table('uptime', { ms: integer, saves: integer });
  await sql`insert into uptime values (0, 0)`.execute(db);
};
