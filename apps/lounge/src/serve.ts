import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import type { Cancel, Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import type { SshAddress } from '@crosscade/core/protocol';
import { pino } from 'pino';
import { Node } from './cluster/node.ts';
import { Peers } from './cluster/peers.ts';
import { issueHostKey } from './door/passes.ts';
import { limitsWith } from './limits.ts';
import { ClientHandler } from './lobby/client-handler.ts';
import { inPlay } from './lobby/presence.ts';
import { LoungeTime } from './lounge-time.ts';
import type { Think } from './matches/computer-player.ts';
import { withinQuota } from './matches/computer-player.ts';
import { keepLogsFor } from './matches/old-logs.ts';
import { renderMetrics } from './metrics.ts';
import type { Ports } from './ports.ts';
import { processClock } from './ports.ts';
import { Services } from './services.ts';
import { causeOf } from './store/database.ts';
import type { StorePlace } from './store/open.ts';
import type { Store } from './store/store.ts';
import type { Exposure } from './transport/guard.ts';
import { parsePublicUrl } from './transport/guard.ts';
import { lanAddress, listen } from './transport/listen.ts';
import type { Site } from './transport/pages.ts';
import { pages } from './transport/pages.ts';
import { Sockets } from './transport/sockets.ts';
import { VisitorDesk } from './visitors/visitor-desk.ts';

export interface LoungeOptions extends StorePlace {
  /** 0 picks a free one. */
  readonly port: number;
  /** Listen on every interface, not only on loopback. */
  readonly lan?: boolean;
  /** The folder of the built web app. */
  readonly web?: string;
  /** Where players reach the lounge, when that is through a proxy. */
  readonly publicUrl?: string;
  /** Believe the address that a proxy adds to `X-Forwarded-For`. */
  readonly trustProxy?: boolean;
  /** Limits to set, by name. */
  readonly limits?: Readonly<Record<string, number>>;
  /** How long the logs of finished matches are kept. Without it, for ever. */
  readonly keepDays?: number;
  /** Works out the computer's moves, on another thread. */
  readonly think: Think;
  /** Takes the log, one JSON line at a time. */
  readonly log?: { write(line: string): void };
}

export interface Lounge {
  /** `http://localhost:PORT/` */
  readonly localUrl: string;
  /** The address to give to others: the public one, the one on the LAN, or else the local one. */
  readonly url: string;
  readonly lan: boolean;
  /** Good for one use: whoever says hello with it is a host from then on. It voids the unused ones before it. */
  hostKey(): Promise<string>;
  /** Everybody who is connected to this node. */
  guests(): { readonly id: string; readonly name: string; readonly playing: boolean }[];
  /** Listens on every interface from now on, with nobody disturbed. Gives the new `url`. */
  openToLan(): Promise<Result<string>>;
  /** For an ssh server beside the lounge. */
  readonly desk: VisitorDesk;
  /** Tells this node's players where that server is. */
  announceSsh(ssh: SshAddress | undefined): void;
  /** Answers what is being stored, sends everybody away to come back later, and closes the store. */
  close(): Promise<void>;
}

export interface World extends Pick<Ports, 'clock' | 'date' | 'rng' | 'ids'> {
  openStore(place: StorePlace): Promise<Result<Store>>;
}

const PROBE_EVERY = 1_000;

/** While the store takes no writes, lounge time is held, and the store is tried until it takes them again. */
function watchHealth({ store, log }: Ports, time: LoungeTime): Cancel {
  let cancel: Cancel | null = null;
  let stopped = false;
  const probe = (): void => {
    if (stopped || store.health.up) return void (cancel = null);
    cancel = processClock.after(PROBE_EVERY, () => void store.saveUptime(time.now()).then(probe, probe));
  };
  store.health.onChange((up, cause) => {
    time.hold(!up);
    if (up) log.info('store back');
    else log.error({ err: cause }, 'store down');
    if (!cancel) probe();
  });
  return () => {
    stopped = true;
    cancel?.();
  };
}

export async function serve(options: LoungeOptions, world: World): Promise<Result<Lounge>> {
  const [publicUrl, limits] = [parsePublicUrl(options.publicUrl), limitsWith(options.limits ?? {})];
  if (!publicUrl.ok) return publicUrl;
  if (!limits.ok) return limits;
  const exposure: Exposure = { lan: !!options.lan, publicUrl: publicUrl.value, trustProxy: !!options.trustProxy };

  // The port comes first: to somebody who starts a lounge twice, it is the more useful thing to hear about.
  const http = createServer();
  const turnAway = (socket: { destroy(): void }): void => socket.destroy();
  const taken = await listen(http.on('connection', turnAway), options.port, exposure.lan);
  if (!taken.ok) return taken;
  const opened = await world.openStore(options);
  if (!opened.ok) {
    http.close();
    return opened;
  }

  const [port, store] = [taken.value, opened.value];
  const localUrl = `http://localhost:${port}/`;
  const shared = (): string | null => {
    const address = exposure.lan ? lanAddress(networkInterfaces()) : null;
    return exposure.publicUrl?.href ?? (address && `http://${address}:${port}/`);
  };
  const log = pino({ base: undefined, enabled: !!options.log }, options.log ?? { write: () => undefined });
  const time = new LoungeTime(world.clock, 0);
  const peers = new Peers(world.ids.id(), store.wire, processClock, time);
  const think = withinQuota(options.think, { clock: processClock, limits: limits.value });
  const ports: Ports = { ...world, store, peers, time, log, think, limits: limits.value };
  const services = new Services(ports, shared());
  const node = new Node(services);
  try {
    time.reach(await store.uptime());
    await services.open();
  } catch (error) {
    http.close();
    await store.close();
    const remedy = store.wire
      ? 'check the database, and any pooler before it'
      : 'restore a backup, or give it a new place';
    return refuse(`The lounge cannot read its data (${causeOf(error)}): ${remedy}.`);
  }
  const stopWatchingHealth = watchHealth(ports, time);
  await node.start();
  const stopDropping = options.keepDays === undefined ? null : keepLogsFor(options.keepDays, ports, services.matches);
  // For `host-link`, which has only the data to go by.
  const noteLinks = (): Promise<void> =>
    services.house
      .save({ links: JSON.stringify({ url: services.url ?? localUrl, seconds: ports.limits.hostLinkSeconds }) })
      .catch((error: unknown) => log.warn({ err: error }, 'address not stored'));
  await noteLinks();

  const sockets = new Sockets(http, exposure, ports, (link) => new ClientHandler(services, link));
  const site: Site = {
    web: options.web,
    healthy: () => store.health.up,
    about: (request, origin) => ({
      lounge: true,
      gentle: services.house.rules.gentle,
      refusal: origin && sockets.refusalOf(request, origin)?.reason,
    }),
    invite: (code) => services.matchmaker.preview(code),
    metrics: () => renderMetrics(services, sockets.count),
  };
  http.off('connection', turnAway).on('request', pages(site, exposure));
  http.on('error', (error) => log.error({ err: error }, 'server error'));
  log.info({ url: services.url ?? localUrl, store: store.wire ? 'postgres' : 'sqlite' }, 'lounge open');

  async function openToLan(): Promise<Result<string>> {
    if (exposure.lan) return ok(services.url ?? localUrl);
    if (!lanAddress(networkInterfaces())) return refuse('This machine is on no network: join one, and try again.');
    // Closing stops the listening and leaves the WebSockets as they are.
    const widened = await listen(http.close(), port, true);
    if (!widened.ok) return listen(http, port, false).then(() => widened);
    exposure.lan = true;
    services.moveTo(shared() ?? localUrl);
    await noteLinks();
    return ok(services.url ?? localUrl);
  }

  async function close(): Promise<void> {
    http.close();
    http.closeAllConnections();
    stopWatchingHealth();
    await stopDropping?.();
    await sockets.finish();
    await services.slowMatches.stop();
    await services.contests.stop();
    await services.matches.stop();
    await sockets.close();
    services.offers.stop();
    await services.attendance.stop();
    await node.stop();
    await store.saveUptime(time.now()).catch((error: unknown) => log.warn({ err: error }, 'uptime not stored'));
    await store.close();
    log.info('lounge closed');
  }

  let closing: Promise<void> | undefined;
  return ok({
    localUrl,
    get url() {
      return services.url ?? localUrl;
    },
    get lan() {
      return exposure.lan;
    },
    hostKey: () => issueHostKey(ports, limits.value.hostLinkSeconds),
    guests: () => services.presence.local().map(({ id, name, seats }) => ({ id, name, playing: inPlay(seats) })),
    openToLan,
    desk: new VisitorDesk(services, sockets),
    announceSsh: (ssh) => services.announceSsh(ssh),
    close: () => (closing ??= close()),
  });
}
