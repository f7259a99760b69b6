import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { SeatPair } from '../draw.ts';
import { LOOPBACK } from './loopback.ts';
import type { ToRelay } from './relay.ts';

const send = (socket: WebSocket, message: ToRelay): void => socket.send(JSON.stringify(message));

export const seatPair: SeatPair = async (port, seen) => {
  async function sit(seat: number, request: ToRelay): Promise<{ socket: WebSocket; match: number }> {
    const socket = new WebSocket(`ws://${LOOPBACK}:${port}`);
    await once(socket, 'open');
    send(socket, request);
    const { match } = JSON.parse(String(await once(socket, 'message').then(([data]) => data))) as { match: number };
    socket.on('message', (data: Buffer) => seen(seat, (JSON.parse(data.toString()) as { moves: number }).moves));
    return { socket, match };
  }
  const first = await sit(0, { t: 'open' });
  const second = await sit(1, { t: 'sit', match: first.match });
  return {
    move: (turn, cell) => send((turn % 2 ? second : first).socket, { t: 'move', turn, cell }),
    close() {
      for (const { socket } of [first, second]) socket.close();
      return Promise.all([first, second].map(({ socket }) => once(socket, 'close')));
    },
  };
};
