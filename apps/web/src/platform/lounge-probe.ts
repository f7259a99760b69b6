import { parseAddress } from '@crosscade/client';
import { parseJson } from '@crosscade/core/kernel';
import * as z from 'zod/mini';
import { delay } from './clock.ts';

const FIRST_TIMEOUT = 4_000;
const LONGEST_TIMEOUT = 32_000;

export interface ServingLounge {
  readonly url: string;
  /** The host's rule on gentle drawings holds even for a player who never comes in. */
  readonly gentle: boolean;
}

const greeting = z.object({ lounge: z.literal(true), gentle: z.optional(z.boolean()) });

const isBusy = ({ status }: Response): boolean => status >= 500 || status === 429;

/** Whether the host of this page is there now. */
export const hostAnswers = (): Promise<boolean> =>
  fetch('./lounge.json', { cache: 'no-store', signal: AbortSignal.timeout(LONGEST_TIMEOUT) }).then(
    (response) => !isBusy(response),
    () => false,
  );

/** It throws when nobody has answered, which is not the same as a no. */
async function ask(url: string, timeout: number): Promise<ServingLounge | null> {
  const response = await fetch('./lounge.json', { cache: 'no-store', signal: AbortSignal.timeout(timeout) });
  if (isBusy(response)) throw new Error('The host is busy.');
  const answer = parseJson(greeting, await response.text(), 'answer');
  return answer.ok ? { url, gentle: answer.value.gentle === true } : null;
}

/**
 * The lounge that serves this page, if one does. The build's own `lounge.json` says no.
 * It asks until it has an answer, with a longer timeout each time, since silence may be only a crowded network.
 */
export async function servingLounge(): Promise<ServingLounge | null> {
  const address = parseAddress(location.href);
  if (!address.ok) return null;
  for (let timeout = FIRST_TIMEOUT; ; timeout = Math.min(2 * timeout, LONGEST_TIMEOUT)) {
    try {
      return await ask(address.value.url, timeout);
    } catch {
      await delay(timeout / 4);
    }
  }
}
