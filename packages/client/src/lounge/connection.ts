import type { Cancel, Clock, Millis, Rng } from '@crosscade/core/kernel';
import { parseJson } from '@crosscade/core/kernel';
import type { FromLounge, ToLounge } from '@crosscade/core/protocol';
import { fromLoungeSchema } from '@crosscade/core/protocol';

export interface Socket {
  send(text: string): void;
  /** Sends what is waiting, then closes. It must not keep a process alive for long. */
  close(): void;
  /** Bytes not yet sent. */
  backlog(): number;
}

export interface SocketEvents {
  opened(): void;
  received(text: string): void;
  closed(cause: Cause): void;
}

/** Why a socket failed, where the platform knows: a `detail` such as "connection refused", or a whole `reason`. */
export type Cause = { readonly detail: string } | { readonly reason: string } | null;

/** Opens a WebSocket. It never throws, and never calls back before it has returned. */
export type Dial = (url: string, events: SocketEvents) => Socket;

export interface ConnectionOptions {
  readonly url: string;
  readonly dial: Dial;
  readonly clock: Clock;
  readonly rng: Rng;
  hello(): ToLounge;
  heard(message: FromLounge): void;
  lost(cause: Cause): void;
}

const QUIET_BEFORE_PING = 10_000;
const PATIENCE = 6_000;
const PATIENCE_ON_WAKE = 2_000;
const RETRY = { first: 200, longest: 3_000 };

/** A socket to the lounge that keeps coming back. It has a heartbeat of its own, since a dead socket can look open. */
export class Connection {
  readonly #options: ConnectionOptions;
  #socket: Socket | null = null;
  #welcomed = false;
  #awaitingAnswer = false;
  #failures = 0;
  #cancelTimer: Cancel | null = null;
  #closed = false;

  constructor(options: ConnectionOptions) {
    this.#options = options;
    this.#dial();
  }

  /** Whether it went out. The lounge has a few seconds to answer a request before the socket is given up. */
  request(message: ToLounge): boolean {
    if (!this.#welcomed) return false;
    this.#socket?.send(JSON.stringify(message));
    if (!this.#awaitingAnswer) this.#expectAnswer(PATIENCE);
    return true;
  }

  /** For a message that gets no answer. One that is `lossy` is dropped rather than queued. */
  tell(message: ToLounge, { lossy = false } = {}): void {
    if (this.#welcomed && !(lossy && this.#socket?.backlog())) this.#socket?.send(JSON.stringify(message));
  }

  /** Checks at once, for when a phone is unlocked or the network is back. */
  wake(): void {
    if (this.#closed) return;
    if (this.request({ type: 'ping' })) return this.#expectAnswer(PATIENCE_ON_WAKE);
    this.#hangUp();
    this.#dial();
  }

  close(): void {
    this.#closed = true;
    this.#hangUp();
  }

  #dial(): void {
    const socket: Socket = this.#options.dial(this.#options.url, {
      opened: () => this.#socket === socket && socket.send(JSON.stringify(this.#options.hello())),
      received: (text) => this.#socket === socket && this.#receive(text),
      closed: (cause) => this.#socket === socket && this.#lose(cause),
    });
    this.#socket = socket;
    this.#expectAnswer(PATIENCE);
  }

  #receive(text: string): void {
    const message = parseJson(fromLoungeSchema, text, 'message');
    // A newer lounge may say things that this version has no use for.
    if (!message.ok) return;
    if (message.value.type === 'welcome') [this.#welcomed, this.#failures] = [true, 0];
    if (message.value.type === 'waiting') this.#expectAnswer(PATIENCE);
    else if (this.#welcomed) {
      this.#awaitingAnswer = false;
      this.#after(QUIET_BEFORE_PING, () => this.request({ type: 'ping' }));
    }
    this.#options.heard(message.value);
  }

  #expectAnswer(patience: Millis): void {
    this.#awaitingAnswer = true;
    this.#after(patience, () => this.#lose({ detail: 'no answer' }));
  }

  #lose(cause: Cause): void {
    this.#hangUp();
    const wait = Math.min(RETRY.longest, RETRY.first * 2 ** this.#failures++);
    // The scatter keeps a whole class from arriving at a restarted lounge in the same instant.
    this.#after(wait / 2 + this.#options.rng.below(wait / 2), () => this.#dial());
    this.#options.lost(cause);
  }

  #hangUp(): void {
    const socket = this.#socket;
    this.#socket = null;
    this.#welcomed = false;
    this.#cancelTimer?.();
    socket?.close();
  }

  #after(delay: Millis, task: () => void): void {
    this.#cancelTimer?.();
    this.#cancelTimer = this.#options.clock.after(delay, task);
  }
}
