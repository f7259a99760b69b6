import pg from 'pg';
import type { Letter, Wire } from './database.ts';
import type { Health } from './health.ts';

const EVERYBODY = 'crosscade';

const channelOf = (node?: string): string => (node === undefined ? EVERYBODY : `${EVERYBODY} ${node}`);

/** A payload must stay under 8,000 bytes, and a character takes up to three. */
const PIECE = 2_600;
const ASCII_PIECE = 7_900;

/** Numbered, because PostgreSQL folds equal payloads into one. `.` marks the last piece, and `+` the others. */
function piecesOf(text: string, letter: number): string[] {
  const size = Buffer.byteLength(text) === text.length ? ASCII_PIECE : PIECE;
  const pieces: string[] = [];
  for (let from = 0; from < text.length;) {
    const splitsPair = (text.codePointAt(from + size - 1) ?? 0) > 0xffff;
    const to = from + size + (splitsPair ? 1 : 0);
    pieces.push(`${to < text.length ? '+' : '.'}${pieces.length} ${letter} ${text.slice(from, to)}`);
    from = to;
  }
  return pieces;
}

/** LISTEN and NOTIFY, on a connection of their own. One that has broken is made anew by the next `send`. */
export class PostgresWire implements Wire {
  nodes = 1;
  readonly #config: pg.ClientConfig;
  readonly #health: Health;
  #client: pg.Client | null = null;
  #heard: (text: string) => void = () => undefined;
  #channels = [EVERYBODY];
  #closed = false;

  constructor(config: pg.ClientConfig, health: Health) {
    this.#config = config;
    this.#health = health;
  }

  async listen(node: string, heard: (text: string) => void): Promise<void> {
    this.#heard = heard;
    this.#channels = [EVERYBODY, channelOf(node)];
    const client = this.#client;
    await client?.query(this.#listening()).catch(() => this.#drop(client));
  }

  async connect(): Promise<pg.Client> {
    if (this.#closed) throw new Error('The database is closed.');
    const client = (this.#client = new pg.Client(this.#config));
    // The notifications of one transaction arrive together and in order, so pieces never mingle.
    let text = '';
    client.on('error', () => this.#drop(client));
    client.on('notification', ({ payload = '' }) => {
      text = (payload.startsWith('0 ', 1) ? '' : text) + payload.replace(/^\S+ \S+ /, '');
      if (payload.startsWith('.')) this.#heard(text);
    });
    try {
      await client.connect();
      // News is not worth a flush to disk.
      await client.query(`SET synchronous_commit = off; ${this.#listening()}`);
      return client;
    } catch (error) {
      this.#drop(client);
      throw error;
    }
  }

  async send(letters: readonly Letter[]): Promise<void> {
    try {
      const client = this.#client ?? (await this.connect());
      const pieces = letters.flatMap(({ to, text }, index) =>
        piecesOf(text, index).map((piece) => [channelOf(to), piece]),
      );
      const sql = 'SELECT pg_notify(channel, piece) FROM unnest($1::text[], $2::text[]) AS sent (channel, piece)';
      await client.query({
        name: 'notify',
        text: sql,
        values: [0, 1].map((part) => pieces.map((piece) => piece[part])),
      });
    } catch (error) {
      this.#drop(this.#client);
      this.#health.failed(error);
      throw error;
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#client?.end();
  }

  #listening(): string {
    return this.#channels.map((channel) => `LISTEN ${pg.escapeIdentifier(channel)}`).join('; ');
  }

  #drop(client: pg.Client | null): void {
    if (client === this.#client) this.#client = null;
    client?.end().catch(() => undefined);
  }
}
