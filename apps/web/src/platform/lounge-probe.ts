import { parseAddress } from '@crosscade/core/client';

const PATIENCE = 4_000;

export interface ServingLounge {
  readonly url: string;
  /** The host's rule on hangman's drawing holds even for a player who never comes in. */
  readonly gentle: boolean;
}

/** The lounge that serves this page, if one does. The build's own `lounge.json` says no. */
export async function servingLounge(): Promise<ServingLounge | null> {
  const address = parseAddress(location.href);
  if (!address.ok) return null;
  try {
    const response = await fetch('./lounge.json', { cache: 'no-store', signal: AbortSignal.timeout(PATIENCE) });
    const { lounge, gentle } = (await response.json()) as { lounge?: unknown; gentle?: unknown };
    return lounge === true ? { url: address.value.url, gentle: gentle === true } : null;
  } catch {
    return null;
  }
}
