import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { REFUSAL_HEADER } from '@crosscade/core/protocol';
import sirv from 'sirv';
import type { Exposure } from './guard.ts';
import { hostProblem } from './guard.ts';

export interface Site {
  /** The folder of the built web app. */
  readonly web: string | undefined;
  healthy(): boolean;
  /** What the web app asks before it shows its menu, and with its `origin` when a socket has failed. */
  about(request: IncomingMessage, origin: string | undefined): object;
  /** What an invite is to, for whoever has its link. */
  invite(code: string): Promise<object | null>;
  metrics(): Promise<string>;
}

const HEADERS = {
  'Content-Security-Policy':
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
  'Cache-Control': 'no-cache',
};

const NO_UPGRADE = 'A proxy in front of this lounge does not pass on WebSocket upgrades: its host must set it to.';

function answer(response: ServerResponse, status: number, body: string, type = 'text/plain; charset=utf-8'): void {
  response.writeHead(status, { 'Content-Type': type }).end(`${body}\n`);
}

/** The lounge's plain HTTP side: the web app, and what operators ask. */
export function pages(site: Site, exposure: Exposure): RequestListener {
  // `dev` looks files up on each request. A list made at the start would go stale when the app is rebuilt.
  const files =
    site.web === undefined
      ? null
      : sirv(site.web, {
          dev: true,
          etag: true,
          // The build leaves a compressed copy beside each file.
          gzip: true,
          brotli: true,
          setHeaders(response, path) {
            // The names of these files hold a hash of their content.
            if (path.startsWith('/assets/')) response.setHeader('Cache-Control', 'public, max-age=31536000, immutable');
          },
        });
  const prefix = exposure.publicUrl?.pathname ?? '/';

  return (request, response) => {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    const problem = hostProblem(request, exposure);
    if (problem) return answer(response, 403, problem);
    if (request.method !== 'GET' && request.method !== 'HEAD') return answer(response, 405, 'Only GET is served here.');
    // A WebSocket's handshake comes here only when something on the way has dropped its Upgrade header.
    if (request.headers['sec-websocket-key']) return answer(response.setHeader(REFUSAL_HEADER, 1), 426, NO_UPGRADE);
    // Never under the sub-path, where a proxy that hides one spelling of it would let another through.
    if (request.url?.split('?')[0] === '/metrics')
      return void site.metrics().then(
        (text) => answer(response, 200, text.trimEnd(), 'text/plain; version=0.0.4'),
        // Its library is loaded late, and an upgrade may have replaced the files by then.
        () => answer(response, 503, 'The metrics cannot be made: restart the lounge.'),
      );
    // A proxy may or may not strip its sub-path.
    if (request.url?.startsWith(prefix)) request.url = request.url.slice(prefix.length - 1);
    // The files are small, and sirv throws on some ranges that make no sense.
    delete request.headers.range;

    const missing = (): void => answer(response, 404, 'There is no such page in this lounge.');
    const [path, query] = request.url?.split('?') ?? [];
    const origin = new URLSearchParams(query).get('origin') ?? undefined;
    switch (path) {
      case '/lounge.json':
        return answer(response, 200, JSON.stringify(site.about(request, origin)), 'application/json');
      case '/invite.json':
        return void site.invite(new URLSearchParams(query).get('code') ?? '').then(
          (invite) => (invite ? answer(response, 200, JSON.stringify(invite), 'application/json') : missing()),
          () => answer(response, 503, 'The store cannot be read.'),
        );
      case '/healthz':
        return site.healthy() ? answer(response, 200, 'ok') : answer(response, 503, 'The store cannot be written.');
      default:
        return files ? files(request, response, missing) : missing();
    }
  };
}
