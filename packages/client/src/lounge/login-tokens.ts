// Which tokens a device shows to a lounge, and under which names it keeps the one that it is given.
import type { ToLounge } from '@crosscade/core/protocol';
import { OTHER_TOKENS } from '@crosscade/core/protocol';
import { allTokens, loadToken, saveToken } from '../storage/tokens.ts';
import type { Login } from './login.ts';

export type Tokens = Pick<ToLounge & { type: 'hello' }, 'token' | 'others'>;

/** A new name shows the lounge all that this device has been, and a name that has been changed shows the last. */
export async function tokensFor(login: Login): Promise<Tokens> {
  const { documents, place: url = login.url, alias, name, former, pass } = login;
  if (pass !== undefined) return {};
  const token =
    (await loadToken(documents, url, name)) ?? (alias === undefined ? null : await loadToken(documents, alias, name));
  const last = former === undefined ? null : await loadToken(documents, url, former);
  const others = [...(last === null ? [] : [last]), ...(token === null ? await allTokens(documents, url) : [])];
  return { token: token ?? undefined, others: others.filter((other) => other !== token).slice(0, OTHER_TOKENS) };
}

export async function keepToken(login: Login, name: string, token: string): Promise<void> {
  const { documents, place: url = login.url, alias } = login;
  await Promise.all(
    (alias === undefined ? [url] : [url, alias]).map((lounge) => saveToken(documents, lounge, name, token)),
  );
}
