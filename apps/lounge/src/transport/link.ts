import type { Duplex } from 'node:stream';
import type { Millis } from '@crosscade/core/kernel';
import type { Dismissal, FromLounge, ToLounge } from '@crosscade/core/protocol';
import type { RawData, WebSocket } from 'ws';
import type { Ports } from '../ports.ts';
import type { Frame } from './frame.ts';
import { frameOf } from './frame.ts';
import { readMessage } from './read-message.ts';

/** What stands behind a link. It gets one message at a time, and `closed` after the last. */
export interface Listener {
  heard(message: ToLounge): Promise<void> | void;
  closed(): void;
}

export interface Line {
  readonly socket: WebSocket;
  /** What the socket runs on. Without compression `ws` queues nothing, so frames written here keep their order. */
  readonly stream: Duplex;
  readonly address: string;
}

const GOING_AWAY = 1001;
const POLICY_VIOLATION = 1008;
const TRY_AGAIN_LATER = 1013;

const SWEEPS_BEFORE_DEAD = 2;

/** One client's socket, with the limits that keep it from harming the others. */
export class Link {
  readonly address: string;
  /** Of the token that it came in by. */
  tokenHash: string | null = null;
  readonly #socket: WebSocket;
  readonly #stream: Duplex;
  readonly #ports: Pick<Ports, 'clock' | 'limits' | 'log'>;
  readonly #listener: Listener;
  readonly #inbox: ToLounge[] = [];
  #allowance: number;
  #allowanceAt: Millis;
  #silentSweeps = 0;
  #throttled = false;
  /** Set while the listener is busy with a message. */
  #hearing: Promise<void> | null = null;
  /** A link that is `deaf` takes no more messages, but still answers those that it has taken. */
  #state: 'open' | 'deaf' | 'closing' | 'closed' = 'open';

  constructor({ socket, stream, address }: Line, ports: Ports, listenerFor: (link: Link) => Listener) {
    this.address = address;
    this.#socket = socket;
    this.#stream = stream;
    this.#ports = ports;
    this.#allowance = ports.limits.messageBurst;
    this.#allowanceAt = ports.clock.now();
    this.#listener = listenerFor(this);
    socket.on('message', (data, binary) => this.#receive(data, binary));
    socket.on('pong', () => (this.#silentSweeps = 0));
    // ws closes the socket after an error, but one without a listener would end the process.
    socket.on('error', (error) => ports.log.debug({ cause: error.message }, 'socket error'));
    socket.on('close', () => {
      this.#state = 'closing';
      this.#work();
    });
  }

  send(message: FromLounge): void {
    this.sendFrame(frameOf(JSON.stringify(message)));
  }

  sendFrame(frame: Frame): void {
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    // A client that does not read is dropped. It loses nothing, since a resume brings a whole snapshot.
    if (this.#stream.writableLength > this.#ports.limits.unsentBytes) this.#socket.terminate();
    else this.#stream.write(frame, 'latin1');
  }

  /** For what the next message makes up for, so that it is dropped rather than queued. */
  sendLossy(frame: Frame): void {
    if (this.#stream.writableLength === 0) this.sendFrame(frame);
  }

  dismiss(why: Dismissal, reason: string): void {
    if (this.#state !== 'open') return;
    this.send({ type: 'goodbye', why, reason });
    this.#state = 'deaf';
    this.#inbox.length = 0;
    this.#socket.close(why === 'later' ? TRY_AGAIN_LATER : POLICY_VIOLATION);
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
    await this.#hearing;
  }

  close(): void {
    this.#socket.close(GOING_AWAY);
  }

  terminate(): void {
    this.#socket.terminate();
  }

  #receive(data: RawData, binary: boolean): void {
    if (this.#state !== 'open') return;
    this.#silentSweeps = 0;
    const { messageBurst, messagesPerSecond } = this.#ports.limits;
    if (this.#inbox.length >= messageBurst) {
      return this.dismiss('later', `That is too many messages: the lounge takes ${messagesPerSecond} a second.`);
    }
    const reading = readMessage(binary || !Buffer.isBuffer(data) ? '' : data.toString());
    if ('why' in reading) return this.dismiss(reading.why, reading.reason);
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
    this.dismiss('later', 'The lounge cannot reach its data just now: try again in a moment.');
  }
}
