// The least that any server must do: read a move, and pass it to both players. It has no rules and no identities.
import type { WebSocket } from 'ws';
import { WebSocketServer } from 'ws';
import { announce, LOOPBACK } from './loopback.ts';

export type ToRelay = { t: 'open' } | { t: 'sit'; match: number } | { t: 'move'; turn: number; cell: number };

export interface Entry {
  readonly match: number;
  /** 0 is the opening of the match. */
  readonly seq: number;
  readonly cell: number | null;
}

/** `keep` calls `tell` once the players may hear of the entry. */
export function serveRelay(keep: (entry: Entry, tell: () => void) => void): void {
  const tables = new Map<number, WebSocket[]>();
  let opened = 0;
  const server: WebSocketServer = new WebSocketServer({ host: LOOPBACK, port: 0 }, () => announce(server));
  server.on('connection', (socket) => {
    let match = 0;
    const seated = (): void => socket.send(JSON.stringify({ t: 'seated', match }));
    socket.on('close', () => tables.delete(match));
    socket.on('message', (data: Buffer) => {
      const message = JSON.parse(data.toString()) as ToRelay;
      switch (message.t) {
        case 'open':
          match = ++opened;
          tables.set(match, [socket]);
          return keep({ match, seq: 0, cell: null }, seated);
        case 'sit':
          match = message.match;
          tables.get(match)?.push(socket);
          return seated();
        case 'move': {
          const [seq, { cell }] = [message.turn + 1, message];
          const text = JSON.stringify({ t: 'moved', moves: seq, cell });
          return keep({ match, seq, cell }, () => tables.get(match)?.forEach((player) => player.send(text)));
        }
      }
    });
  });
}
