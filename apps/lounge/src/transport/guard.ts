import type { IncomingMessage } from 'node:http';

export interface Exposure {
  readonly lan: boolean;
  readonly publicUrl: URL | null;
}

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;

const urlOf = (text: string): URL | null => (URL.canParse(text) ? new URL(text) : null);

/** Any site can point a name of its own at 127.0.0.1, so a lounge on loopback answers only to loopback's names. */
export function hostProblem({ headers }: IncomingMessage, { lan, publicUrl }: Exposure): string | null {
  const name = urlOf(`http://${headers.host}`)?.hostname ?? '';
  if (lan || LOOPBACK.test(name) || name === publicUrl?.hostname) return null;
  return 'This lounge answers only to localhost: its host can open it to other names with --lan or --public-url.';
}

/** Browsers let any page open a socket anywhere, but they say which page it is. Other clients send no origin. */
export function originProblem({ headers }: IncomingMessage, { publicUrl }: Exposure): string | null {
  if (headers.origin === undefined) return null;
  const origin = urlOf(headers.origin);
  if (origin && (origin.host === headers.host || origin.origin === publicUrl?.origin)) return null;
  return "Only the lounge's own pages may connect to it: behind a proxy, its host must give --public-url.";
}
