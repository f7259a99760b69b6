import type { CreateTableBuilder, Expression, Kysely } from 'kysely';

/** What differs between the two databases when their tables are made. */
export interface Dialect {
  /** Compared by its bytes, whatever the server's locale. */
  readonly text: Expression<unknown>;
  /** Of 64 bits. */
  readonly integer: 'integer' | 'bigint';
  /** For a table that is always read by its primary key. */
  keyed<Name extends string, Column extends string>(
    table: CreateTableBuilder<Name, Column>,
  ): CreateTableBuilder<Name, Column>;
  /** The schema that the tables are in, where the database has several. */
  readonly schema?: string;
  /** The format number, or 0 for a new database. Every release looks for it here, to leave newer data alone. */
  readFormat<T>(db: Kysely<T>): Promise<number>;
  writeFormat<T>(db: Kysely<T>, format: number): Promise<void>;
}

/** Brings a database from the format before to its own. A released one never changes. */
export type Migration = <T>(db: Kysely<T>, dialect: Dialect) => Promise<void>;

type Columns = Readonly<Record<string, `${'text' | 'integer' | 'real'}${'' | ' or null'}`>>;

type MakeTable = (name: string, columns: Columns, key?: readonly string[]) => Promise<void>;

export const tableMaker =
  <T>(db: Kysely<T>, dialect: Dialect): MakeTable =>
  (name, columns, key) => {
    let table: CreateTableBuilder<string, string> = db.schema.createTable(name);
    for (const [column, kind] of Object.entries(columns)) {
      const type = kind.startsWith('text')
        ? dialect.text
        : kind.startsWith('real')
          ? 'double precision'
          : dialect.integer;
      table = table.addColumn(column, type, (made) => (kind.endsWith('null') ? made : made.notNull()));
    }
    return (key ? dialect.keyed(table.addPrimaryKeyConstraint(`${name}_pkey`, [...key])) : table).execute();
  };
