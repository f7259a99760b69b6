import type { SeatPair } from '../draw.ts';
import { library } from './library.ts';
import { LOOPBACK } from './loopback.ts';

interface Room {
  readonly roomId: string;
  onStateChange(changed: (state: { readonly moves: number }) => void): void;
  send(type: string, cell: number): void;
  leave(): Promise<unknown>;
}

const { Client } = library('colyseus.js') as {
  Client: new (url: string) => { create(name: string): Promise<Room>; joinById(id: string): Promise<Room> };
};

export const seatPair: SeatPair = async (port, seen) => {
  const seated = (seat: number, room: Room): Promise<Room> =>
    new Promise((resolve) =>
      room.onStateChange(({ moves }) => {
        resolve(room);
        seen(seat, moves);
      }),
    );
  const client = new Client(`ws://${LOOPBACK}:${port}`);
  const first = await seated(0, await client.create('table'));
  const second = await seated(1, await client.joinById(first.roomId));
  return {
    move: (turn, cell) => (turn % 2 ? second : first).send('mark', cell),
    close: () => Promise.all([first.leave(), second.leave()]),
  };
};
