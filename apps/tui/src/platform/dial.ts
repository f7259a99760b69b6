import type { Dial } from '@crosscade/core/client';
import WebSocket from 'ws';

/** As much as a lounge ever holds back for one client, where `ws` would take 100 MiB from a stranger. */
const MOST_BYTES = 1024 * 1024;

const CLOSING_PATIENCE = 1_000;

const CAUSES: Readonly<Record<string, string>> = {
  ECONNREFUSED: 'connection refused',
  ECONNRESET: 'connection reset',
  ETIMEDOUT: 'timed out',
  ENOTFOUND: 'no such host',
  EAI_AGAIN: 'the name could not be looked up',
  EHOSTUNREACH: 'no route to the host',
  ENETUNREACH: 'no route to the network',
  EPROTO: 'it does not speak https',
};

function causeOfStatus(status = 0): string {
  if (status >= 500) return `a proxy answered ${status}, so the lounge behind it may be down`;
  if (status === 401 || status === 403) return `the server refused with ${status}`;
  return `the server answered ${status} without a WebSocket, so any proxy on the way must pass on the Upgrade header`;
}

export const dial: Dial = (url, events) => {
  const socket = new WebSocket(url, { maxPayload: MOST_BYTES, perMessageDeflate: false });
  let cause: string | null = null;
  socket.on('open', () => events.opened());
  socket.on('message', (data: Buffer) => events.received(data.toString()));
  socket.on('unexpected-response', (_request, response) => {
    cause = causeOfStatus(response.statusCode);
    socket.terminate();
  });
  socket.on('error', (error: NodeJS.ErrnoException) => (cause ??= CAUSES[error.code ?? ''] ?? error.message));
  socket.on('close', () => events.closed(cause));
  return {
    send: (text) => socket.send(text),
    backlog: () => socket.bufferedAmount,
    close() {
      socket.close();
      setTimeout(() => socket.terminate(), CLOSING_PATIENCE).unref();
    },
  };
};
