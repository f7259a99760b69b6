import * as z from 'zod/mini';
import { nameKey } from '../../protocol/name.ts';
import type { Kind } from './kind.ts';
import type { Shelf } from './shelf.ts';

const TOKEN: Kind<string> = { what: 'lounge token', format: 1, schema: z.string().check(z.regex(/^[\w-]{1,64}$/)) };

/** One for each lounge and name, so that two terminals on one machine can be two players. */
function keyFor(loungeUrl: string, name: string): string {
  const lounge = loungeUrl.replace(/\/\/(127\.0\.0\.1|\[::1\])(?=[:/])/, '//localhost');
  return `token/${lounge} ${nameKey(name)}`;
}

export const loadToken = (shelf: Shelf, loungeUrl: string, name: string): Promise<string | null> =>
  shelf.get(TOKEN, keyFor(loungeUrl, name));

export const saveToken = (shelf: Shelf, loungeUrl: string, name: string, token: string): Promise<void> =>
  shelf.update(TOKEN, keyFor(loungeUrl, name), () => token);

/** Of every name that this device has had in one lounge. */
export async function allTokens(shelf: Shelf, loungeUrl: string): Promise<string[]> {
  const keys = (await shelf.keys('token')).filter((key) => key.startsWith(keyFor(loungeUrl, '')));
  const tokens = await Promise.all(keys.map((key) => shelf.get(TOKEN, key)));
  return [...new Set(tokens)].filter((token) => token !== null);
}
