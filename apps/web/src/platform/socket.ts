import type { Cause, Dial } from '@crosscade/client';

const PATIENCE = 2_000;

/** A browser does not tell a page why a socket failed, so the lounge is asked whether it has refused it. */
async function askWhy(): Promise<Cause> {
  const url = `./lounge.json?origin=${encodeURIComponent(location.origin)}`;
  const response = await fetch(url, { cache: 'no-store', signal: AbortSignal.timeout(PATIENCE) });
  const { refusal } = (await response.json()) as { refusal?: unknown };
  return typeof refusal === 'string' ? { reason: refusal } : null;
}

export const dial: Dial = (url, events) => {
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
