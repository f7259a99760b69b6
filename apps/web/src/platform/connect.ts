// Loaded on demand: the lounge's client checks every message, and so brings every game's rules with it.
import type { Cause, Dial, Login, LoginResult } from '@crosscade/client';
import { LoungeClient } from '@crosscade/client';
import { clock } from './clock.ts';
import { randomSeed } from './random.ts';

const TIMEOUT = 2_000;

/** A browser does not tell a page why a socket failed, so the lounge is asked whether it has refused it. */
async function askWhy(): Promise<Cause> {
  const url = `./lounge.json?origin=${encodeURIComponent(location.origin)}`;
  const response = await fetch(url, { cache: 'no-store', signal: AbortSignal.timeout(TIMEOUT) });
  const { refusal } = (await response.json()) as { refusal?: unknown };
  return typeof refusal === 'string' ? { reason: refusal } : null;
}

const dial: Dial = (url, events) => {
  const socket = new WebSocket(url);
  let opened = false;
  socket.onopen = () => {
    opened = true;
    events.opened();
  };
  socket.onmessage = ({ data }: MessageEvent<unknown>) => typeof data === 'string' && events.received(data);
  socket.onclose = async () => events.closed(opened ? null : await askWhy().catch(() => null));
  return {
    send: (text) => socket.send(text),
    close: () => socket.close(),
    backlog: () => socket.bufferedAmount,
  };
};

export const connect = (login: Omit<Login, 'dial' | 'clock' | 'seed' | 'client'>): Promise<LoginResult> =>
  LoungeClient.enter({ ...login, dial, clock, seed: randomSeed(), client: 'browser' });
