import { nameKey } from '@crosscade/core/protocol';
import * as z from 'zod/mini';
import type { DocumentStore } from './document-store.ts';
import type { DocumentType } from './document-type.ts';

const TOKEN: DocumentType<string> = {
  what: 'lounge token',
  format: 1,
  schema: z.string().check(z.regex(/^[\w-]{1,64}$/)),
};

/** One for each lounge and name, so that two terminals on one machine can be two players. */
function keyFor(loungeUrl: string, name: string): string {
  const lounge = loungeUrl.replace(/\/\/(127\.0\.0\.1|\[::1\])(?=[:/])/, '//localhost');
  return `token/${lounge} ${nameKey(name)}`;
}

export const loadToken = (documents: DocumentStore, loungeUrl: string, name: string): Promise<string | null> =>
  documents.get(TOKEN, keyFor(loungeUrl, name));

export const saveToken = (documents: DocumentStore, loungeUrl: string, name: string, token: string): Promise<void> =>
  documents.update(TOKEN, keyFor(loungeUrl, name), () => token);

/** Of every name that this device has had in one lounge. */
export async function allTokens(documents: DocumentStore, loungeUrl: string): Promise<string[]> {
  const keys = (await documents.keys('token')).filter((key) => key.startsWith(keyFor(loungeUrl, '')));
  const tokens = await Promise.all(keys.map((key) => documents.get(TOKEN, key)));
  return [...new Set(tokens)].filter((token) => token !== null);
}
