import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { think } from '@crosscade/ai/think';
import type { Dial, Login, LoginResult, SomeTable, Terms } from '@crosscade/client';
import { DocumentStore, LoungeClient, myOffer, until } from '@crosscade/client';
import { memoryStorage } from '@crosscade/client/testing';
import { must, unwrap } from '@crosscade/core/kernel';
import { onTestFinished } from 'vitest';
import type { ClientOptions } from 'ws';
import { WebSocket } from 'ws';
import { processClock } from '../ports.ts';
import { cryptoRng, randomIds } from '../secrets.ts';
import type { Lounge, LoungeOptions, World } from '../serve.ts';
import { serve } from '../serve.ts';
import { openStore } from '../store/open.ts';

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'crosscade-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export interface TestLounge extends Lounge {
  readonly data: string;
  /** Closes this lounge, runs `meanwhile`, and opens another on the same port and data. */
  restart(meanwhile?: () => unknown): Promise<TestLounge>;
}

export type Setting = Partial<World> & Pick<LoungeOptions, 'limits'>;

/** A real lounge on a real database and a free port, closed when the test ends. A fake clock sets the date too. */
export async function openLounge(setting: Setting = {}, options: Partial<LoungeOptions> = {}): Promise<TestLounge> {
  const { limits, clock = processClock, ...world } = setting;
  const data = options.data ?? temporaryFolder();
  const real = { clock, date: () => clock.now(), rng: cryptoRng, ids: randomIds, openStore };
  const lounge = unwrap(await serve({ port: 0, limits, think, ...options, data }, { ...real, ...world }));
  onTestFinished(() => lounge.close());
  async function restart(meanwhile?: () => unknown): Promise<TestLounge> {
    await lounge.close();
    await meanwhile?.();
    return openLounge(setting, { ...options, data, port: Number(new URL(lounge.localUrl).port) });
  }
  return Object.assign(lounge, { data, restart });
}

export const dial: Dial = (url, events) => {
  const socket = new WebSocket(url);
  socket.on('open', () => events.opened());
  socket.on('message', (data: Buffer) => events.received(data.toString()));
  socket.on('error', () => undefined).on('close', () => events.closed(null));
  return { send: (text) => socket.send(text), close: () => socket.close(), backlog: () => socket.bufferedAmount };
};

type Device = Partial<Login>;

export async function knock(
  { localUrl }: Pick<Lounge, 'localUrl'>,
  name: string,
  device: Device = {},
): Promise<LoginResult> {
  const ports = { dial, clock: processClock, documents: new DocumentStore(memoryStorage()), ...device };
  const entry = await LoungeClient.enter({ url: localUrl, name, client: 'terminal', seed: name, ...ports });
  if (entry.ok) onTestFinished(() => entry.value.close());
  return entry;
}

export const enter = async (lounge: Pick<Lounge, 'localUrl'>, name: string, device?: Device): Promise<LoungeClient> =>
  unwrap(await knock(lounge, name, device));

export async function inviteFrom(client: LoungeClient, terms: Terms): Promise<string> {
  unwrap(await client.invite(terms));
  return must(myOffer(client.current), 'an invite').code;
}

export async function seatTogether(host: LoungeClient, guest: LoungeClient, terms: Terms): Promise<SomeTable[]> {
  const theirs = unwrap(await guest.accept(await inviteFrom(host, terms)));
  return [must((await until(host, ({ table }) => table !== null)).table, 'a table'), theirs];
}

/** A client with no manners of its own, which keeps every frame that it is sent. */
export class RawClient {
  readonly socket: WebSocket;
  readonly frames: string[] = [];
  readonly closed: Promise<number>;

  static async connect({ localUrl }: Pick<Lounge, 'localUrl'>, options?: ClientOptions): Promise<RawClient> {
    const client = new RawClient(new WebSocket(localUrl.replace('http', 'ws'), options));
    await once(client.socket, 'open');
    return client;
  }

  private constructor(socket: WebSocket) {
    this.socket = socket;
    this.closed = new Promise((resolve) => socket.on('close', resolve));
    socket.on('error', () => undefined).on('message', (data: Buffer) => this.frames.push(data.toString()));
    onTestFinished(() => socket.terminate());
  }

  /** Sends a message, and gives the next one of the awaited type. */
  async ask(message: object, awaited: string): Promise<unknown> {
    const from = this.frames.length;
    this.socket.send(JSON.stringify(message));
    for (;;) {
      const answer = this.frames.slice(from).find((frame) => frame.startsWith(`{"type":"${awaited}"`));
      if (answer) return JSON.parse(answer);
      await once(this.socket, 'message');
    }
  }

  hello(name: string, token?: string, client = 'bot'): Promise<unknown> {
    return this.ask({ type: 'hello', protocol: 1, name, token, client }, 'welcome');
  }
}
