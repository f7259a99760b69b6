import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Cancel } from '@crosscade/core/kernel';
import type { WebSocket } from 'ws';
import { WebSocketServer } from 'ws';
import type { Ports } from '../ports.ts';
import type { Exposure } from './guard.ts';
import { hostProblem, originProblem } from './guard.ts';
import type { Listener } from './link.ts';
import { Link } from './link.ts';

const SWEEP_EVERY = 10_000;
const SWEEPS_BEFORE_DEAD = 2;
const GOING_AWAY = 1001;

function turnAway(socket: Duplex, status: string, reason: string): void {
  socket.on('error', () => socket.destroy());
  const head = `HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Type: text/plain; charset=utf-8`;
  socket.end(`${head}\r\n\r\n${reason}\n`, () => socket.destroy());
}

/** Takes WebSocket upgrades on any path, and ends the sockets that have gone silent, which ws never does. */
export class Sockets {
  readonly #ports: Ports;
  readonly #server: WebSocketServer;
  /** How many sweeps have passed since each socket was last heard from. */
  readonly #silence = new Map<WebSocket, number>();
  readonly #perAddress = new Map<string, number>();
  #cancelSweep: Cancel | null = null;

  constructor(http: Server, exposure: Exposure, ports: Ports, listenerFor: (link: Link) => Listener) {
    this.#ports = ports;
    this.#server = new WebSocketServer({
      noServer: true,
      clientTracking: false,
      maxPayload: ports.limits.messageBytes,
    });
    http.on('upgrade', (request: IncomingMessage, socket: Duplex, head: Buffer) => {
      const problem = hostProblem(request, exposure) ?? originProblem(request, exposure);
      if (problem) return turnAway(socket, '403 Forbidden', problem);
      const address = request.socket.remoteAddress ?? '';
      const most = ports.limits.connectionsPerAddress;
      if ((this.#perAddress.get(address) ?? 0) >= most) {
        return turnAway(socket, '429 Too Many Requests', `The lounge takes ${most} connections from one address.`);
      }
      this.#server.handleUpgrade(request, socket, head, (webSocket) => {
        this.#track(webSocket, address);
        new Link(webSocket, ports, listenerFor);
      });
    });
  }

  get count(): number {
    return this.#silence.size;
  }

  close(): void {
    this.#cancelSweep?.();
    this.#server.close();
    for (const socket of this.#silence.keys()) {
      socket.close(GOING_AWAY);
      socket.terminate();
    }
  }

  #track(socket: WebSocket, address: string): void {
    const heard = (): void => void (this.#silence.has(socket) && this.#silence.set(socket, 0));
    this.#silence.set(socket, 0);
    this.#countFrom(address, 1);
    socket.on('message', heard).on('pong', heard);
    socket.on('close', () => {
      this.#silence.delete(socket);
      this.#countFrom(address, -1);
    });
    this.#cancelSweep ??= this.#ports.clock.after(SWEEP_EVERY, () => this.#sweep());
  }

  #countFrom(address: string, change: number): void {
    const count = (this.#perAddress.get(address) ?? 0) + change;
    if (count > 0) this.#perAddress.set(address, count);
    else this.#perAddress.delete(address);
  }

  #sweep(): void {
    for (const [socket, sweeps] of this.#silence) {
      if (sweeps >= SWEEPS_BEFORE_DEAD) socket.terminate();
      else if (sweeps > 0) socket.ping();
      this.#silence.set(socket, sweeps + 1);
    }
    this.#cancelSweep = this.count > 0 ? this.#ports.clock.after(SWEEP_EVERY, () => this.#sweep()) : null;
  }
}
