import type { Millis } from '@crosscade/core/kernel';
import type { Dismissal, FromLounge, ToLounge } from '@crosscade/core/protocol';
import type { RawData, WebSocket } from 'ws';
import type { Ports } from '../ports.ts';
import { readMessage } from './read-message.ts';

/** What stands behind a link. It gets one message at a time, and `closed` after the last. */
export interface Listener {
  heard(message: ToLounge): Promise<void> | void;
  closed(): void;
}

const POLICY_VIOLATION = 1008;
const TRY_AGAIN_LATER = 1013;

/** One client's socket, with the limits that keep it from harming the others. */
export class Link {
  readonly #socket: WebSocket;
  readonly #ports: Pick<Ports, 'clock' | 'limits' | 'log'>;
  readonly #listener: Listener;
  readonly #inbox: ToLounge[] = [];
  #allowance: number;
  #allowanceAt: Millis;
  #throttled = false;
  #busy = false;
  #state: 'open' | 'dismissed' | 'closing' | 'closed' = 'open';

  constructor(socket: WebSocket, ports: Ports, listenerFor: (link: Link) => Listener) {
    this.#socket = socket;
    this.#ports = ports;
    this.#allowance = ports.limits.messageBurst;
    this.#allowanceAt = ports.clock.now();
    this.#listener = listenerFor(this);
    socket.on('message', (data, binary) => this.#receive(data, binary));
    // ws closes the socket after an error, but one without a listener would end the process.
    socket.on('error', (error) => ports.log.debug({ cause: error.message }, 'socket error'));
    socket.on('close', () => {
      this.#state = 'closing';
      void this.#work();
    });
  }

  send(message: FromLounge): void {
    this.sendText(JSON.stringify(message));
  }

  sendText(text: string, { lossy = false } = {}): void {
    if (this.#state !== 'open') return;
    const unsent = this.#socket.bufferedAmount;
    // A client that does not read is dropped. It loses nothing, since a resume brings a whole snapshot.
    if (unsent > this.#ports.limits.unsentBytes) this.#socket.terminate();
    else if (!lossy || unsent === 0) this.#socket.send(text);
  }

  dismiss(why: Dismissal, reason: string): void {
    if (this.#state !== 'open') return;
    this.send({ type: 'goodbye', why, reason });
    this.#state = 'dismissed';
    this.#inbox.length = 0;
    this.#socket.close(why === 'later' ? TRY_AGAIN_LATER : POLICY_VIOLATION);
  }

  #receive(data: RawData, binary: boolean): void {
    if (this.#state !== 'open') return;
    const { messageBurst, messagesPerSecond } = this.#ports.limits;
    if (this.#inbox.length >= messageBurst) {
      return this.dismiss('later', `That is too many messages: the lounge takes ${messagesPerSecond} a second.`);
    }
    const reading = readMessage(binary || !Buffer.isBuffer(data) ? '' : data.toString());
    if ('why' in reading) return this.dismiss(reading.why, reading.reason);
    this.#inbox.push(reading);
    void this.#work();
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
      void this.#work();
    });
    return false;
  }

  async #work(): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    for (let message = this.#inbox[0]; message && this.#mayProceed(); message = this.#inbox[0]) {
      this.#inbox.shift();
      try {
        await this.#listener.heard(message);
      } catch (error) {
        this.#ports.log.error({ err: error, type: message.type }, 'message failed');
        this.dismiss('later', 'The lounge has a fault just now: try again in a moment.');
      }
    }
    this.#busy = false;
    if (this.#state === 'closing' && this.#inbox.length === 0) {
      this.#state = 'closed';
      this.#listener.closed();
    }
  }
}
