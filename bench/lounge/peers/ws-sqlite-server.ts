// The relay, with nothing told before it is stored. One transaction takes all that came in one turn of the event loop.
import { join } from 'node:path';
import Database from 'libsql';
import type { Entry } from './relay.ts';
import { serveRelay } from './relay.ts';

const [synchronous = 'full', folder = '.'] = process.argv.slice(2);
const database = new Database(join(folder, 'relay.db'));
database.exec('PRAGMA journal_mode = WAL');
database.exec(`PRAGMA synchronous = ${synchronous}`);
database.exec('CREATE TABLE entries (game INTEGER, seq INTEGER, cell INTEGER, PRIMARY KEY (game, seq)) WITHOUT ROWID');
const insert = database.prepare('INSERT INTO entries VALUES (?, ?, ?)');

let waiting: { readonly entry: Entry; readonly tell: () => void }[] = [];

function commit(): void {
  const batch = waiting;
  waiting = [];
  database.exec('BEGIN');
  for (const { entry } of batch) insert.run(entry.match, entry.seq, entry.cell);
  database.exec('COMMIT');
  for (const { tell } of batch) tell();
}

serveRelay((entry, tell) => {
  if (waiting.length === 0) setImmediate(commit);
  waiting.push({ entry, tell });
});
