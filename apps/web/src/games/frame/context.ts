// A game's screen is given only its table. Whoever opens it adds these from above.
import type { Snippet } from 'svelte';
import { getContext, setContext } from 'svelte';

interface LoungeExtras {
  /** For the top bar. */
  readonly tools: Snippet;
  /** For the side panel. */
  readonly side: Snippet;
}

const LOUNGE = Symbol('lounge');
const EXPORT = Symbol('export');

export const setLoungeExtras = (extras: LoungeExtras): void => void setContext(LOUNGE, extras);

/** There are none at a table on this device. */
export const getLoungeExtras = (): LoungeExtras | undefined => getContext(LOUNGE);

export const setReplayExport = (save: () => void): void => void setContext(EXPORT, save);

export const getReplayExport = (): (() => void) | undefined => getContext(EXPORT);
