import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import { pino } from 'pino';
import { Matchmaker } from './lobby/matchmaker.ts';
import { Offers } from './lobby/offers.ts';
import { Presence } from './lobby/presence.ts';
import { Roll } from './lobby/roll.ts';
import type { Room } from './lobby/visit.ts';
import { Visit } from './lobby/visit.ts';
import { Matches } from './matches/matches.ts';
import { renderMetrics } from './metrics.ts';
import type { Ports } from './ports.ts';
import { clockFrom } from './ports.ts';
import type { Store } from './store/store.ts';
import { lanAddress, listen } from './transport/listen.ts';
import { pages } from './transport/pages.ts';
import { Sockets } from './transport/sockets.ts';

export interface LoungeOptions {
  /** 0 picks a free one. */
  readonly port: number;
  /** Listen on every interface, not only on loopback. */
  readonly lan?: boolean;
  /** The folder of the lounge's database. It is made if it is missing. */
  readonly data: string;
  /** The folder of the built web app. */
  readonly web?: string;
  /** Where players reach the lounge, when that is through a proxy. */
  readonly publicUrl?: string;
  /** Takes the log, one JSON line at a time. */
  readonly log?: { write(line: string): void };
}

export interface Lounge {
  /** `http://localhost:PORT/` */
  readonly localUrl: string;
  /** The address to give to others: the public one, the one on the LAN, or else the local one. */
  readonly url: string;
  close(): Promise<void>;
}

export interface World extends Omit<Ports, 'store' | 'log'> {
  openStore(folder: string): Result<Store>;
}

function parsePublicUrl(text: string | undefined): Result<URL | null> {
  if (text === undefined) return ok(null);
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    return refuse(`"${text}" is no public URL: give one such as https://example.org/arcade/.`);
  }
  const { origin, pathname } = new URL(text);
  return ok(new URL(`${origin}${pathname.replace(/\/?$/, '/')}`));
}

async function furnish(ports: Ports, url: string | null): Promise<Room> {
  const presence = new Presence();
  const matches: Matches = new Matches(ports, presence, () => roll.changed());
  const roll = new Roll(ports, presence, (player) => matches.isSeated(player));
  const offers = new Offers(ports, presence, await ports.store.invites());
  return { ports, presence, roll, offers, matches, matchmaker: new Matchmaker(presence, offers, matches), url };
}

export async function serve(options: LoungeOptions, world: World): Promise<Result<Lounge>> {
  const publicUrl = parsePublicUrl(options.publicUrl);
  if (!publicUrl.ok) return publicUrl;
  const exposure = { lan: options.lan ?? false, publicUrl: publicUrl.value };

  // The port comes first: to somebody who starts a lounge twice, it is the more useful thing to hear about.
  const http = createServer();
  const port = await listen(http, options.port, exposure.lan);
  if (!port.ok) return port;
  const opened = world.openStore(options.data);
  if (!opened.ok) {
    http.close();
    return opened;
  }

  const store = opened.value;
  const log = options.log
    ? pino({ base: undefined }, options.log)
    : pino({ enabled: false }, { write: () => undefined });
  const ports = { ...world, store, log, clock: clockFrom(await store.uptime(), world.clock) };
  const localUrl = `http://localhost:${port.value}/`;
  const address = exposure.lan ? lanAddress(networkInterfaces()) : null;
  const url = exposure.publicUrl?.href ?? (address && `http://${address}:${port.value}/`);
  const room = await furnish(ports, url);
  const sockets = new Sockets(http, exposure, ports, (link) => new Visit(room, link));
  const metrics = (): Promise<string> =>
    renderMetrics({
      connections: { help: 'Open WebSocket connections.', read: () => sockets.count },
      players: { help: 'Players present.', read: () => room.presence.count },
      matches: { help: 'Matches in memory.', read: () => room.matches.count },
    });
  http.on('request', pages({ ...exposure, web: options.web, healthy: () => store.healthy, metrics }));
  http.on('error', (error) => log.error({ err: error }, 'server error'));
  log.info({ url: url ?? localUrl }, 'lounge open');

  async function close(): Promise<void> {
    const closed = new Promise((resolve) => http.close(resolve));
    room.matches.stop();
    sockets.close();
    http.closeAllConnections();
    await closed;
    room.offers.stop();
    await store.saveUptime(ports.clock.now()).catch((error: unknown) => log.warn({ err: error }, 'uptime not stored'));
    await store.close();
    log.info('lounge closed');
  }

  let closing: Promise<void> | undefined;
  return ok({ localUrl, url: url ?? localUrl, close: () => (closing ??= close()) });
}
