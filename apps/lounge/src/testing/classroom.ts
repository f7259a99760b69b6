import type { LoungeClient, SomeTable, Terms } from '@crosscade/client';
import { DocumentStore, termsSchema, until } from '@crosscade/client';
import { memoryStorage } from '@crosscade/client/testing';
import { must, unwrap } from '@crosscade/core/kernel';
import { expect } from 'vitest';
import type { Setting, TestLounge } from './harness.ts';
import { enter, seatTogether } from './harness.ts';
import type { OpenDoors } from './layouts.ts';

export const TICTACTOE: Terms = termsSchema.parse({ game: 'tictactoe', options: {}, first: 0 });

export const id = (client: LoungeClient): string => client.current.me.id;

/** A device with nothing stored on it yet. */
export const newDevice = (): { readonly documents: DocumentStore } => ({
  documents: new DocumentStore(memoryStorage()),
});

export interface Classroom {
  /** The node of the host, and the node of the pupils. */
  readonly desk: TestLounge;
  readonly door: TestLounge;
  readonly host: LoungeClient;
  readonly hostsDevice: { readonly documents: DocumentStore };
  /** Each waits until the host's node has heard of it. */
  readonly arrive: (name: string, device?: Parameters<typeof enter>[2]) => Promise<LoungeClient>;
  readonly depart: (...clients: LoungeClient[]) => Promise<void>;
  /** A line for each leader: "Bo 1-0". */
  readonly standings: () => Promise<string[]>;
}

export async function classroom(open: OpenDoors, setting?: Setting): Promise<Classroom> {
  const [[desk, door], hostsDevice] = [await open(setting), newDevice()];
  const host = await enter(desk, 'Teacher', { ...hostsDevice, key: await desk.hostKey() });
  const isHere = (client: LoungeClient) => async (): Promise<boolean> =>
    (await host.search(client.current.me.name)).some((found) => found.id === id(client) && found.client !== undefined);
  return {
    desk,
    door,
    host,
    hostsDevice,
    async arrive(name, device) {
      const client = await enter(door, name, device);
      await expect.poll(isHere(client)).toBe(true);
      return client;
    },
    async depart(...clients) {
      for (const client of clients) client.close();
      for (const client of clients) await expect.poll(isHere(client)).toBe(false);
    },
    standings: async () => unwrap(await host.boards()).leaders.map(({ name, won, lost }) => `${name} ${won}-${lost}`),
  };
}

/** Marks these cells in tic-tac-toe, by turns from the first table's seat. */
export async function takeTurns(tables: readonly SomeTable[], cells: readonly number[]): Promise<void> {
  for (const [turn, cell] of cells.entries()) {
    const table = must(tables[turn % 2], 'a table') as SomeTable & { readonly game: 'tictactoe' };
    await until(table, ({ view }) => view.moves.length === turn);
    unwrap(await table.play({ cell }));
  }
}

/** A whole round of tic-tac-toe, after which both get up. */
export async function beats(winner: LoungeClient, loser: LoungeClient): Promise<void> {
  const tables = await seatTogether(winner, loser, TICTACTOE);
  await takeTurns(tables, [1, 4, 2, 5, 3]);
  for (const table of tables) await table.command('leave');
}
