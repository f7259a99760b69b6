import type { IncomingMessage } from 'node:http';
import type { Cause, Dial } from '@crosscade/client';
import { REFUSAL_HEADER } from '@crosscade/core/protocol';
import WebSocket from 'ws';
import { assertOwnMachine } from './machine.ts';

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

const MOST_REASON = 300;

async function causeOfAnswer(url: string, response: IncomingMessage): Promise<Cause> {
  const { statusCode: status = 0, headers } = response;
  if (headers[REFUSAL_HEADER]) {
    const [start = ''] = (await response
      .setEncoding('utf8')
      .take(1)
      .toArray()
      .catch(() => [])) as string[];
    return start.trim() === '' ? null : { reason: start.trim().slice(0, MOST_REASON) };
  }
  const page = url.replace(/^ws/, 'http');
  if (headers.location !== undefined && URL.canParse(headers.location, page)) {
    const target = new URL(headers.location, page).href.replace(/^ws/, 'http').slice(0, MOST_REASON);
    return { reason: `${page} redirects to ${target}: join that address, if it is the lounge's.` };
  }
  if (status >= 500) return { detail: `a proxy answered ${status}, so the lounge behind it may be down` };
  if (status === 429) return { detail: 'a proxy answered 429, since too many come from your address' };
  if (status === 404) return { detail: 'the server has nothing at that path' };
  if (status === 401 || status === 403) return { detail: `the server refused with ${status}` };
  if (status === 400 && url.startsWith('ws:')) return { detail: 'the server answered 400, so it may speak only https' };
  return {
    detail: `the server answered ${status} without a WebSocket, so any proxy on the way must pass on the Upgrade header`,
  };
}

export const dial: Dial = (url, events) => {
  assertOwnMachine();
  const socket = new WebSocket(url, { maxPayload: MOST_BYTES, perMessageDeflate: false });
  let cause: Cause = null;
  socket.on('open', () => events.opened());
  socket.on('message', (data: Buffer) => events.received(data.toString()));
  socket.on('unexpected-response', (_request, response) => {
    void causeOfAnswer(url, response).then((found) => {
      cause = found;
      socket.terminate();
    });
  });
  socket.on(
    'error',
    (error: NodeJS.ErrnoException) => (cause ??= { detail: CAUSES[error.code ?? ''] ?? error.message }),
  );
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
