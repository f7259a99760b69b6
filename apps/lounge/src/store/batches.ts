// A query costs far more to build and send than a row does to store. So the writes that every match needs are gathered
// by their kind, and each batch takes one statement for each table.
import type { QueryResult } from 'kysely';
import { CompiledQuery } from 'kysely';
import type { Database, Sql } from './database.ts';
import type { Tables } from './tables.ts';

const MOST_ITEMS = 100;
const MOST_ROWS = 32;

/** Turns work on many items, which gives a result for each, into a write of one. A batch fills until its transaction begins. */
export function batched<Item, Outcome>(
  database: Database,
  work: (db: Sql, items: readonly Item[]) => Promise<readonly Outcome[]>,
): (item: Item) => Promise<Outcome> {
  let filling: { readonly items: Item[]; readonly done: Promise<readonly Outcome[]> } | null = null;
  function begin(): NonNullable<typeof filling> {
    const items: Item[] = [];
    const close = (): void => void (filling?.items === items && (filling = null));
    const done = database.write((db) => (close(), work(db, items)), items);
    done.catch(close);
    return { items, done };
  }
  return (item) => {
    if (!filling || filling.items.length >= MOST_ITEMS) filling = begin();
    const index = filling.items.push(item) - 1;
    return filling.done.then((outcomes) => outcomes[index] as Outcome);
  };
}

/**
 * Prepares a way to add rows to a table. `ending` is the SQL after the values, and it gives whatever that returns. The
 * text is the same for both databases, and is made once for each number of rows.
 */
export function inserter<Table extends keyof Tables, Returned extends keyof Tables[Table] = never>(
  table: Table,
  ending = '',
): (db: Sql, rows: readonly Tables[Table][]) => Promise<Pick<Tables[Table], Returned>[]> {
  type Row = Tables[Table];
  const texts: string[] = [];
  let columns: (keyof Row & string)[] | undefined;
  function textFor(count: number, names: readonly string[]): string {
    const tuple = (row: number): string =>
      `(${names.map((_, column) => `$${row * names.length + column + 1}`).join()})`;
    const tuples = Array.from({ length: count }, (_, row) => tuple(row));
    return `insert into ${table} (${names.map((name) => `"${name}"`).join()}) values ${tuples.join()} ${ending}`;
  }
  return async (db, rows) => {
    const returned: Pick<Row, Returned>[] = [];
    for (let from = 0; from < rows.length; from += MOST_ROWS) {
      const [part, values] = [rows.slice(from, from + MOST_ROWS), [] as unknown[]];
      columns ??= Object.keys(part[0] ?? {}) as (keyof Row & string)[];
      for (const row of part) for (const column of columns) values.push(row[column]);
      const query = CompiledQuery.raw((texts[part.length] ??= textFor(part.length, columns)), values);
      const result: QueryResult<Pick<Row, Returned>> = await db.executeQuery(query);
      returned.push(...result.rows);
    }
    return returned;
  };
}

/** Transactions that take their rows in one order cannot deadlock. */
export const inKeyOrder = <Row>(rows: readonly Row[], keyOf: (row: Row) => string): Row[] =>
  rows.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : Number(keyOf(a) > keyOf(b))));
