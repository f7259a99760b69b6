// Colyseus sends the changes to a room's state every 50 ms. With `now` it sends them after each move instead.
import { library } from './library.ts';
import type { Listening } from './loopback.ts';
import { announce, LOOPBACK } from './loopback.ts';
import { hasLine } from './three-in-a-row.ts';

interface Board {
  readonly cells: number[];
  moves: number;
  over: boolean;
}

interface Client {
  readonly sessionId: string;
}

interface Room {
  state: Board;
  maxClients: number;
  patchRate: number | null;
  onMessage(type: string, heard: (client: Client, cell: number) => void): void;
  broadcastPatch(): void;
  allowReconnection(client: Client, seconds: number): Promise<unknown>;
}

const core = library('@colyseus/core') as {
  Room: new () => Room;
  Server: new (options: object) => {
    define(name: string, room: new () => Room): void;
    listen(port: number, host: string): Promise<void>;
  };
};
const { schema } = library('@colyseus/schema') as { schema(fields: object): new (values: object) => Board };
const { WebSocketTransport } = library('@colyseus/ws-transport') as {
  WebSocketTransport: new () => { readonly server: Listening };
};

const atOnce = process.argv[2] === 'now';
const SharedBoard = schema({ cells: ['uint8'], moves: 'uint8', over: 'boolean' });

class Table extends core.Room {
  readonly #sessions: string[] = [];

  onCreate(): void {
    this.maxClients = 2;
    if (atOnce) this.patchRate = null;
    this.state = new SharedBoard({ moves: 0, over: false });
    for (let cell = 0; cell < 9; cell++) this.state.cells.push(0);
    this.onMessage('mark', (client, cell) => this.#mark(client, cell));
  }

  onJoin({ sessionId }: Client): void {
    this.#sessions.push(sessionId);
  }

  async onLeave(client: Client, onPurpose: boolean): Promise<void> {
    if (!onPurpose) await this.allowReconnection(client, 30).catch(() => undefined);
  }

  #mark({ sessionId }: Client, cell: number): void {
    const board = this.state;
    const seat = board.moves % 2;
    if (board.over || sessionId !== this.#sessions[seat] || board.cells[cell] !== 0) return;
    board.cells[cell] = seat + 1;
    board.moves += 1;
    board.over = board.moves === 9 || hasLine(board.cells, seat + 1);
    if (atOnce) this.broadcastPatch();
  }
}

const transport = new WebSocketTransport();
const server = new core.Server({ transport, greet: false, gracefullyShutdown: false });
server.define('table', Table);
await server.listen(0, LOOPBACK);
announce(transport.server);
