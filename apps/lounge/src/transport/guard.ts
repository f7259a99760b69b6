import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';

export interface Exposure {
  /** It can be switched on while the lounge runs. */
  lan: boolean;
  readonly publicUrl: URL | null;
  readonly trustProxy: boolean;
}

export function parsePublicUrl(text: string | undefined): Result<URL | null> {
  if (text === undefined) return ok(null);
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    return refuse(`"${text}" is no public URL: give one such as https://example.org/arcade/.`);
  }
  const { origin, pathname } = new URL(text);
  return ok(new URL(`${origin}${pathname.replace(/\/?$/, '/')}`));
}

/** A client can write what it likes into the header, so only the last entry counts: the proxy's own. */
export function addressOf({ headers, socket }: IncomingMessage, { trustProxy }: Exposure): string {
  const entry = trustProxy ? String(headers['x-forwarded-for']).split(',').at(-1)?.trim() : undefined;
  // Some proxies add the client's port, and then put an IPv6 address in brackets.
  const forwarded = entry?.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  return (forwarded && isIP(forwarded) ? forwarded : (socket.remoteAddress ?? '')).replace(/^::ffff:/, '');
}

const LOOPBACK = /^(localhost|[\w.-]+\.localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/i;

const urlOf = (text: string): URL | null => (URL.canParse(text) ? new URL(text) : null);

/** Any site can point a name of its own at 127.0.0.1, so a lounge on loopback answers only to loopback's names. */
export function hostProblem({ headers }: IncomingMessage, { lan, publicUrl }: Exposure): string | null {
  if (lan || LOOPBACK.test(headers.host ?? '')) return null;
  if (publicUrl && urlOf(`http://${headers.host}`)?.hostname === publicUrl.hostname) return null;
  return 'This lounge answers only to localhost: its host can open it to other names with --lan or --public-url.';
}

/** Browsers let any page open a socket anywhere, but they say which page it is. Other clients send no origin. */
export function originProblem(
  { headers }: IncomingMessage,
  page: string | undefined,
  { publicUrl }: Exposure,
): string | null {
  if (page === undefined) return null;
  const origin = urlOf(page);
  if (origin && (origin.host === headers.host || origin.origin === publicUrl?.origin)) return null;
  return "Only the lounge's own pages may connect to it: behind a proxy, its host must give --public-url.";
}
