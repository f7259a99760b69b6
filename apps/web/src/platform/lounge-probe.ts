import { parseAddress } from '@crosscade/client';
import { parseJson } from '@crosscade/core/kernel';
import * as z from 'zod/mini';
import { delay } from './clock.ts';

const FIRST_PATIENCE = 4_000;
const MOST_PATIENCE = 32_000;

export interface ServingLounge {
  readonly url: string;
  /** The host's rule on hangman's drawing holds even for a player who never comes in. */
  readonly gentle: boolean;
}

const greeting = z.object({ lounge: z.literal(true), gentle: z.optional(z.boolean()) });

const isBusy = ({ status }: Response): boolean => status >= 500 || status === 429;

/** Whether the host of this page is there now. */
export const hostAnswers = (): Promise<boolean> =>
  fetch('./lounge.json', { cache: 'no-store', signal: AbortSignal.timeout(MOST_PATIENCE) }).then(
    (response) => !isBusy(response),
    () => false,
  );

/** It throws when nobody has answered, which is not the same as a no. */
async function ask(url: string, patience: number): Promise<ServingLounge | null> {
  const response = await fetch('./lounge.json', { cache: 'no-store', signal: AbortSignal.timeout(patience) });
  if (isBusy(response)) throw new Error('The host is busy.');
  const answer = parseJson(greeting, await response.text(), 'answer');
  return answer.ok ? { url, gentle: answer.value.gentle === true } : null;
}

/**
 * The lounge that serves this page, if one does. The build's own `lounge.json` says no.
 * It asks until it has an answer, more patiently each time, since silence may be only a crowded network.
 */
export async function servingLounge(): Promise<ServingLounge | null> {
  const address = parseAddress(location.href);
  if (!address.ok) return null;
  for (let patience = FIRST_PATIENCE; ; patience = Math.min(2 * patience, MOST_PATIENCE)) {
    try {
      return await ask(address.value.url, patience);
    } catch {
      await delay(patience / 4);
    }
  }
}
