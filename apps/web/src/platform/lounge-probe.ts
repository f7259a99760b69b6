import { parseAddress } from '@crosscade/core/client';

const PATIENCE = 4_000;

/** The address of the lounge that serves this page, if one does. The build's own `lounge.json` says no. */
export async function servingLounge(): Promise<string | null> {
  const address = parseAddress(location.href);
  if (!address.ok) return null;
  try {
    const response = await fetch('./lounge.json', { cache: 'no-store', signal: AbortSignal.timeout(PATIENCE) });
    const { lounge } = (await response.json()) as { lounge?: unknown };
    return lounge === true ? address.value.url : null;
  } catch {
    return null;
  }
}
