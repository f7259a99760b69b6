import { join } from 'node:path';
import { build } from 'esbuild';
import { scratchFolder } from '../../scratch.ts';
import type { Hosting } from '../crosscade/lounge.ts';
import { startLounge } from '../crosscade/lounge.ts';
import type { SeatPair } from '../draw.ts';
import type { Server } from '../server.ts';
import { startServer } from '../server.ts';
import { installPeers } from './install.ts';

export interface Peer {
  client(): Promise<SeatPair>;
  start(hosting: Hosting): Promise<Server>;
}

/** Built beside the peers' packages, so that plain Node finds them. */
async function startBuilt(name: string, ...args: string[]): Promise<Server> {
  const outfile = join(import.meta.dirname, 'dist', `${name}.js`);
  const entryPoints = [join(import.meta.dirname, `${name}-server.ts`)];
  await build({ entryPoints, outfile, bundle: true, packages: 'external', format: 'esm', platform: 'node' });
  return startServer([outfile, ...args]);
}

const bare = async (): Promise<SeatPair> => (await import('./ws-client.ts')).seatPair;

const stored = (synchronous: string): Peer => ({
  client: bare,
  start: () => startBuilt('ws-sqlite', synchronous, scratchFolder()),
});

const colyseus = (patches: 'timed' | 'now'): Peer => ({
  async client() {
    installPeers();
    return (await import('./colyseus-client.ts')).seatPair;
  },
  start: () => startBuilt('colyseus', patches),
});

export const PEERS: ReadonlyMap<string, Peer> = new Map(
  Object.entries<Peer>({
    ws: { client: bare, start: () => startBuilt('ws') },
    'ws-sqlite': stored('full'),
    'ws-sqlite:normal': stored('normal'),
    'ws-sqlite:full': stored('full'),
    colyseus: colyseus('timed'),
    'colyseus:now': colyseus('now'),
    boardgameio: {
      async client() {
        installPeers();
        return (await import('./boardgameio-client.ts')).seatPair;
      },
      start: () => startBuilt('boardgameio'),
    },
    crosscade: { client: async () => (await import('../crosscade/pair.ts')).seatPair, start: startLounge },
  }),
);
