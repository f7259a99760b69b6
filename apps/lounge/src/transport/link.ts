import type { EventEmitter } from 'node:events';
import type { Cancel, Millis } from '@crosscade/core/kernel';
import type { FromLounge, Goodbye, ToLounge } from '@crosscade/core/protocol';
import { goodbye } from '@crosscade/core/protocol';
import type { RawData, WebSocket } from 'ws';
import type { Ports } from '../ports.ts';
import type { Pass } from '../store/player-store.ts';
import { readMessage } from './read-message.ts';

/** What stands behind a link. It gets one message at a time, and `closed` after the last. */
export interface Listener {
  heard(message: ToLounge): Promise<void> | void;
  closed(): void;
}

/** As much of a WebSocket as a link needs. */
export interface LinkSocket extends EventEmitter, Pick<WebSocket, 'OPEN' | 'readyState' | 'bufferedAmount'> {
  /**
   * The client is the lounge's own, and has checked a visitor's ssh key. It keeps their tokens in the lounge's
   * database, so it is given their hashes instead, which are of no use to anybody who steals that.
   */
  readonly vouched?: boolean;
  send(bytes: Buffer, options: typeof AS_TEXT): void;
  ping(): void;
  close(code?: number): void;
  terminate(): void;
}

/** Who a link is. */
export interface Login {
  readonly player: string;
  /** Of the token that it was welcomed with. */
  readonly tokenHash: string;
  /** The one-time link that it came in by, until that is spent. */
  readonly pass?: Pass;
}

const GOING_AWAY = 1001;
const POLICY_VIOLATION = 1008;
const TRY_AGAIN_LATER = 1013;

const SWEEPS_BEFORE_DEAD = 2;

/** ws is given bytes, since Node writes a frame's head and a string by a slower way than it does two buffers. */
const AS_TEXT = { binary: false } as const;

/** One client's socket, with the limits that keep it from harming the others. */
export class Link {
  readonly address: string;
  login: Login | null = null;
  readonly #socket: LinkSocket;
  readonly #ports: Pick<Ports, 'clock' | 'limits' | 'log'>;
  readonly #listener: Listener;
  readonly #inbox: ToLounge[] = [];
  #allowance: number;
  #allowanceAt: Millis;
  #silentSweeps = 0;
  #throttled = false;
  #onGone: (() => void) | null = null;
  /** Set while the listener is busy with a message. */
  #hearing: Promise<void> | null = null;
  /** A link that is `deaf` takes no more messages, but still answers those that it has taken. */
  #state: 'open' | 'deaf' | 'closing' | 'closed' = 'open';

  constructor(socket: LinkSocket, address: string, ports: Ports, listenerFor: (link: Link) => Listener) {
    this.address = address;
    this.#socket = socket;
    this.#ports = ports;
    this.#allowance = ports.limits.messageBurst;
    this.#allowanceAt = ports.clock.now();
    this.#listener = listenerFor(this);
    socket.on('message', (data: RawData, binary: boolean) => this.#receive(data, binary));
    socket.on('pong', () => (this.#silentSweeps = 0));
    // ws closes the socket after an error, but one without a listener would end the process.
    socket.on('error', (error: Error) => ports.log.debug({ cause: error.message }, 'socket error'));
    socket.on('close', () => this.#end());
  }

  get open(): boolean {
    return this.#state === 'open';
  }

  get vouched(): boolean {
    return this.#socket.vouched === true;
  }

  /** For the message in hand, when its answer may be long in coming: called once nobody is left to answer. */
  whenGone(task: () => void): Cancel {
    this.#onGone = task;
    return () => (this.#onGone = null);
  }

  send(message: FromLounge): void {
    this.sendText(JSON.stringify(message));
  }

  /** For a message that goes to many, and is serialised once. */
  sendText(text: string): void {
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    // A client that does not read is dropped. It loses nothing, since a resume brings a whole snapshot.
    if (this.#socket.bufferedAmount > this.#ports.limits.unsentBytes) this.#socket.terminate();
    else this.#socket.send(Buffer.from(text), AS_TEXT);
  }

  /** For what the next message makes up for, so that it is dropped rather than queued. */
  sendLossy(text: string): void {
    if (this.#socket.bufferedAmount === 0) this.sendText(text);
  }

  /** Its player is out at once, however long a dead socket takes to close. */
  dismiss(farewell: Goodbye): void {
    if (!this.open) return;
    this.send({ type: 'goodbye', ...farewell });
    this.#inbox.length = 0;
    this.#socket.close(farewell.why === 'later' ? TRY_AGAIN_LATER : POLICY_VIOLATION);
    this.#end();
  }

  /** Pings a client that has gone quiet, and ends one that stays so, which ws never does. */
  sweep(): void {
    if (this.#silentSweeps >= SWEEPS_BEFORE_DEAD) this.#socket.terminate();
    else if (this.#silentSweeps > 0) this.#socket.ping();
    this.#silentSweeps++;
  }

  /** Resolves once the message in hand is answered. A client sends its other moves again when it resumes. */
  async finish(): Promise<void> {
    if (this.#state === 'open') this.#state = 'deaf';
    this.#inbox.length = 0;
    this.#onGone?.();
    await this.#hearing;
  }

  close(): void {
    this.#socket.close(GOING_AWAY);
  }

  terminate(): void {
    this.#socket.terminate();
  }

  #end(): void {
    if (this.#state === 'closed') return;
    this.#state = 'closing';
    this.#onGone?.();
    this.#work();
  }

  #receive(data: RawData, binary: boolean): void {
    if (this.#state !== 'open') return;
    this.#silentSweeps = 0;
    const { messageBurst, messagesPerSecond } = this.#ports.limits;
    if (this.#inbox.length >= messageBurst) return this.dismiss(goodbye('too-many-messages', messagesPerSecond));
    const reading = readMessage(binary || !Buffer.isBuffer(data) ? '' : data.toString());
    if ('why' in reading) return this.dismiss(reading);
    this.#inbox.push(reading);
    this.#work();
  }

  /** A client over its rate is slowed down. Only one that goes on sending regardless fills its inbox and is dismissed. */
  #mayProceed(): boolean {
    const { clock, limits } = this.#ports;
    const now = clock.now();
    const earned = ((now - this.#allowanceAt) * limits.messagesPerSecond) / 1000;
    this.#allowance = Math.min(limits.messageBurst, this.#allowance + earned);
    this.#allowanceAt = now;
    if (this.#allowance >= 1) {
      this.#allowance--;
      return true;
    }
    if (this.#throttled) return false;
    this.#throttled = true;
    clock.after(Math.ceil(1000 / limits.messagesPerSecond), () => {
      this.#throttled = false;
      this.#work();
    });
    return false;
  }

  #work(): void {
    for (let next = this.#inbox[0]; next && !this.#hearing && this.#mayProceed(); next = this.#inbox[0]) {
      this.#inbox.shift();
      this.#hear(next);
    }
    if (this.#state === 'closing' && !this.#hearing && this.#inbox.length === 0) {
      this.#state = 'closed';
      this.#listener.closed();
    }
  }

  #hear(message: ToLounge): void {
    try {
      const hearing = this.#listener.heard(message);
      if (!hearing) return;
      this.#hearing = hearing.then(
        () => this.#goOn(),
        (error: unknown) => {
          this.#fail(message, error);
          this.#goOn();
        },
      );
    } catch (error) {
      this.#fail(message, error);
    }
  }

  #goOn(): void {
    this.#hearing = null;
    this.#work();
  }

  #fail({ type }: ToLounge, error: unknown): void {
    this.#ports.log.error({ err: error, type }, 'message failed');
    this.dismiss(goodbye('store-down'));
  }
}
