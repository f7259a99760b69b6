import type { Snippet } from 'svelte';
import { getContext, setContext } from 'svelte';

/** What a lounge adds to a game's screen. */
export interface LoungeExtras {
  /** For the top bar. */
  readonly tools: Snippet;
  /** For the side panel. */
  readonly side: Snippet;
}

const COMPANY = Symbol('company');

export const offerExtras = (company: LoungeExtras): void => void setContext(COMPANY, company);

/** There is none at a table on this device. */
export const companyAtTable = (): LoungeExtras | undefined => getContext<LoungeExtras | undefined>(COMPANY);
