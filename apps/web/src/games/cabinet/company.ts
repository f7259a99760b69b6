import type { Snippet } from 'svelte';
import { getContext, setContext } from 'svelte';

/** What a lounge adds to a game's screen. */
export interface Company {
  /** For the top bar. */
  readonly tools: Snippet;
  /** For the side panel. */
  readonly side: Snippet;
}

const COMPANY = Symbol('company');

export const offerCompany = (company: Company): void => void setContext(COMPANY, company);

/** There is none at a table on this device. */
export const companyAtTable = (): Company | undefined => getContext<Company | undefined>(COMPANY);
