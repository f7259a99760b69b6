import { EventEmitter } from 'node:events';
import type { MessagePort } from 'node:worker_threads';
import type { FromLounge } from '@crosscade/core/protocol';
import { goodbye } from '@crosscade/core/protocol';
import type { LinkSocket } from '../transport/link.ts';

const [OPEN, CLOSED] = [1, 3] as const;

/** A client on another thread of this process, which a link cannot tell from one on a WebSocket. */
export class PortSocket extends EventEmitter implements LinkSocket {
  readonly OPEN = OPEN;
  readonly bufferedAmount = 0;
  readonly vouched = true;
  readyState: typeof OPEN | typeof CLOSED = OPEN;
  readonly #port: MessagePort;

  constructor(port: MessagePort, mostBytes: number) {
    super();
    this.#port = port;
    port.on('message', (text: string) => {
      const bytes = Buffer.from(text);
      if (bytes.length <= mostBytes) return void this.emit('message', bytes, false);
      port.postMessage(
        JSON.stringify({ type: 'goodbye', ...goodbye('message-too-large', mostBytes) } satisfies FromLounge),
      );
      this.close();
    });
    port.on('close', () => this.close().emit('close'));
  }

  send(bytes: Buffer): void {
    this.#port.postMessage(bytes.toString());
  }

  /** A port cannot die without closing. */
  ping(): void {
    this.emit('pong');
  }

  close(): this {
    this.readyState = CLOSED;
    this.#port.close();
    return this;
  }

  terminate(): void {
    this.close();
  }
}
