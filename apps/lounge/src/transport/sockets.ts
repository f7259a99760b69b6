import { once } from 'node:events';
import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Cancel } from '@crosscade/core/kernel';
import type { FromLounge } from '@crosscade/core/protocol';
import { goodbye, REFUSAL_HEADER } from '@crosscade/core/protocol';
import { WebSocket, WebSocketServer } from 'ws';
import type { Ports } from '../ports.ts';
import type { Exposure } from './guard.ts';
import { addressOf, hostProblem, originProblem } from './guard.ts';
import type { LinkSocket, Listener } from './link.ts';
import { Link } from './link.ts';

const SWEEP_EVERY = 10_000;
/** A sweep goes in steps, so that a crowd's pings do not hold up its moves. */
const STEP = { links: 20, every: 20 };
const TIME_TO_CLOSE = 1_000;
const MESSAGE_TOO_BIG = 1009;

/** Tells a client that the text is the lounge's own, and not some proxy's. */
const OURS = `${REFUSAL_HEADER}: 1`;

function turnAway(socket: Duplex, status: string, reason: string): void {
  socket.on('error', () => socket.destroy());
  const head = `HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Type: text/plain; charset=utf-8\r\n${OURS}`;
  socket.end(`${head}\r\n\r\n${reason}\n`, () => socket.destroy());
}

/** An offer of another protocol, such as curl's of HTTP/2, may be ignored. So the server is handed the request again without it. */
function declineUpgrade(
  http: Server,
  { method, url, httpVersion, rawHeaders }: IncomingMessage,
  socket: Duplex,
  head: Buffer,
): void {
  const headers = rawHeaders.flatMap((name, index) =>
    index % 2 === 1 || /^(upgrade|connection)$/i.test(name) ? [] : `${name}: ${rawHeaders[index + 1]}`,
  );
  const lines = [`${method} ${url} HTTP/${httpVersion}`, ...headers, 'Connection: close', '', ''];
  socket.unshift(Buffer.concat([Buffer.from(lines.join('\r\n'), 'latin1'), head]));
  http.emit('connection', socket);
}

/** ws closes on an oversize message before it reports the error, so this is the only moment to say why. */
const explainingSocket = (mostBytes: number): typeof WebSocket =>
  class extends WebSocket {
    override close(code?: number, data?: string | Buffer): void {
      if (code !== MESSAGE_TOO_BIG || this.readyState !== this.OPEN) return super.close(code, data);
      const farewell = goodbye('message-too-large', mostBytes);
      this.send(JSON.stringify({ type: 'goodbye', ...farewell } satisfies FromLounge));
      super.close(code, farewell.reason);
    }
  };

/** Takes WebSocket upgrades on any path, and keeps count of the links that come of them. */
export class Sockets {
  readonly #ports: Ports;
  readonly #exposure: Exposure;
  readonly #server: WebSocketServer;
  readonly #links = new Map<LinkSocket, Link>();
  readonly #listenerFor: (link: Link) => Listener;
  readonly #perAddress = new Map<string, number>();
  #cancelSweep: Cancel | null = null;

  constructor(http: Server, exposure: Exposure, ports: Ports, listenerFor: (link: Link) => Listener) {
    this.#ports = ports;
    this.#exposure = exposure;
    this.#listenerFor = listenerFor;
    this.#server = new WebSocketServer({
      noServer: true,
      clientTracking: false,
      maxPayload: ports.limits.messageBytes,
      WebSocket: explainingSocket(ports.limits.messageBytes),
    });
    http.on('upgrade', (request: IncomingMessage, socket: Duplex, head: Buffer) => {
      if (request.headers.upgrade?.toLowerCase() !== 'websocket') return declineUpgrade(http, request, socket, head);
      const refusal = this.refusalOf(request, request.headers.origin);
      if (refusal) return turnAway(socket, refusal.status, refusal.reason);
      const address = addressOf(request, exposure);
      this.#server.handleUpgrade(request, socket, head, (webSocket) => this.adopt(webSocket, address));
    });
  }

  get count(): number {
    return this.#links.size;
  }

  /** Why a socket from this client and page would be turned away, if it would. */
  refusalOf(
    request: IncomingMessage,
    origin: string | undefined,
  ): { readonly status: string; readonly reason: string } | null {
    const problem = hostProblem(request, this.#exposure) ?? originProblem(request, origin, this.#exposure);
    if (problem) return { status: '403 Forbidden', reason: problem };
    const reason = this.crowdAt(addressOf(request, this.#exposure));
    return reason === null ? null : { status: '429 Too Many Requests', reason };
  }

  /** Why this address can have no more connections, if it cannot. */
  crowdAt(address: string): string | null {
    const most = this.#ports.limits.connectionsPerAddress;
    if ((this.#perAddress.get(address) ?? 0) < most) return null;
    return `The lounge takes ${most} connections from one address, and yours has that many: close some, or ask its host to raise connectionsPerAddress.`;
  }

  /** Takes no more connections or messages, and resolves once those in hand are answered. */
  async finish(): Promise<void> {
    this.#cancelSweep?.();
    this.#server.close();
    await Promise.all(Array.from(this.#links.values(), (link) => link.finish()));
  }

  /** Clients get a moment to take what has been sent to them. */
  async close(): Promise<void> {
    const closed = Array.from(this.#links, ([socket, link]) => {
      link.close();
      return once(socket, 'close').catch(() => undefined);
    });
    const impatience = setTimeout(() => this.#links.forEach((link) => link.terminate()), TIME_TO_CLOSE);
    await Promise.all(closed);
    clearTimeout(impatience);
  }

  /** Apart from the upgrade's handler, so that no closure keeps the request alive for as long as the socket. */
  adopt(socket: LinkSocket, address: string): void {
    this.#links.set(socket, new Link(socket, address, this.#ports, this.#listenerFor));
    this.#countFrom(address, 1);
    socket.on('close', () => {
      this.#links.delete(socket);
      this.#countFrom(address, -1);
    });
    this.#cancelSweep ??= this.#ports.clock.after(SWEEP_EVERY, () => this.#sweep());
  }

  #countFrom(address: string, change: number): void {
    const count = (this.#perAddress.get(address) ?? 0) + change;
    if (count > 0) this.#perAddress.set(address, count);
    else this.#perAddress.delete(address);
  }

  /** One sweep follows the start of the last, so that each link has its turn as often in a crowd as alone. */
  #sweep(links = [...this.#links.values()], spent = 0): void {
    const { clock } = this.#ports;
    for (const link of links.splice(-STEP.links)) link.sweep();
    if (links.length > 0) this.#cancelSweep = clock.after(STEP.every, () => this.#sweep(links, spent + STEP.every));
    else this.#cancelSweep = this.count > 0 ? clock.after(Math.max(0, SWEEP_EVERY - spent), () => this.#sweep()) : null;
  }
}
