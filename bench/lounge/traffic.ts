import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';

const open = new Set<Socket>();
let past = 0;

const carried = ({ bytesRead, bytesWritten }: Socket): number => bytesRead + (bytesWritten || 0);

subscribe('net.client.socket', (message) => {
  const { socket } = message as { socket: Socket };
  open.add(socket);
  socket.once('close', () => {
    past += carried(socket);
    open.delete(socket);
  });
});

/** Bytes of TCP payload so far, both ways, on every socket of this process, whichever library opened it. */
export const traffic = (): number => [...open].reduce((total, socket) => total + carried(socket), past);
