import type { SelectQueryBuilder } from 'kysely';
import { sql } from 'kysely';
import type { Database, Sql } from './database.ts';
import type { Tables } from './tables.ts';

/** One of the documents that a visitor over ssh keeps here, as others do on their own machine. */
export interface DocumentPlace {
  /** The hash of their public key. */
  readonly visitor: string;
  readonly key: string;
}

export interface VisitorStore {
  /** The key that was stored first, which is `fresh` if there was none. */
  sshHostKey(fresh: string): Promise<string>;
  visitorDocument(place: DocumentPlace): Promise<string | null>;
  visitorKeys(visitor: string, folder: string): Promise<string[]>;
  /** False, with nothing changed, if the visitor's documents would grow beyond `mostBytes`. */
  putVisitorDocument(
    place: DocumentPlace,
    text: string,
    how: 'replace' | 'append',
    mostBytes: number,
  ): Promise<boolean>;
  dropVisitorDocument(place: DocumentPlace): Promise<void>;
  /** Of all visitors together. */
  visitorBytes(): Promise<number>;
}

const HOST_KEY = 'ssh host key';

/** What a row costs beside its text, so that many empty ones count too. */
const ROW_BYTES = 100;

/** Gives what the visitor has stored now. It also locks their row, so that two nodes cannot both take the last room. */
async function addBytes(db: Sql, visitor: string, bytes: number): Promise<number> {
  await db
    .insertInto('visitors')
    .values({ id: visitor, bytes })
    .onConflict((known) => known.column('id').doUpdateSet({ bytes: sql`visitors.bytes + ${bytes}` }))
    .execute();
  return (await db.selectFrom('visitors').select('bytes').where('id', '=', visitor).executeTakeFirstOrThrow()).bytes;
}

const rowAt = (db: Sql, { visitor, key }: DocumentPlace): SelectQueryBuilder<Tables, 'visitor_documents', object> =>
  db.selectFrom('visitor_documents').where('visitor', '=', visitor).where('key', '=', key);

const bytesAt = async (db: Sql, place: DocumentPlace): Promise<number> =>
  (await rowAt(db, place).select('bytes').executeTakeFirst())?.bytes ?? 0;

export const visitorsIn = (database: Database): VisitorStore => ({
  sshHostKey: (fresh) =>
    database.write(async (db) => {
      await db
        .insertInto('house')
        .values({ subject: HOST_KEY, value: fresh })
        .onConflict((taken) => taken.doNothing())
        .execute();
      return (await db.selectFrom('house').select('value').where('subject', '=', HOST_KEY).executeTakeFirstOrThrow())
        .value;
    }),
  visitorDocument: async (place) => (await rowAt(database.read, place).select('text').executeTakeFirst())?.text ?? null,
  async visitorKeys(visitor, folder) {
    const rows = await database.read
      .selectFrom('visitor_documents')
      .select('key')
      .where('visitor', '=', visitor)
      // A zero is the character after a slash.
      .where('key', '>=', `${folder}/`)
      .where('key', '<', `${folder}0`)
      .execute();
    return rows.map(({ key }) => key);
  },
  putVisitorDocument: (place, text, how, mostBytes) =>
    database.write(async (db) => {
      const used = await addBytes(db, place.visitor, 0);
      const before = await bytesAt(db, place);
      const bytes = Buffer.byteLength(text) + ((how === 'append' && before) || ROW_BYTES);
      if (bytes > before && used + bytes - before > mostBytes) return false;
      const whole =
        how === 'append' ? sql<string>`visitor_documents.text || excluded.text` : sql<string>`excluded.text`;
      await db
        .insertInto('visitor_documents')
        .values({ ...place, bytes, text })
        .onConflict((known) => known.columns(['visitor', 'key']).doUpdateSet({ bytes, text: whole }))
        .execute();
      await addBytes(db, place.visitor, bytes - before);
      return true;
    }),
  dropVisitorDocument: (place) =>
    database.write(async (db) => {
      await addBytes(db, place.visitor, 0);
      const bytes = await bytesAt(db, place);
      await db
        .deleteFrom('visitor_documents')
        .where('visitor', '=', place.visitor)
        .where('key', '=', place.key)
        .execute();
      await addBytes(db, place.visitor, -bytes);
    }),
  async visitorBytes() {
    const all = database.read.selectFrom('visitors').select(({ fn }) => fn.sum('bytes').as('bytes'));
    return Number((await all.executeTakeFirst())?.bytes ?? 0);
  },
});
