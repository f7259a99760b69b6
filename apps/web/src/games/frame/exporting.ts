import { getContext, setContext } from 'svelte';

const EXPORT = Symbol('export');

/** A game's screen knows only its table, so whoever opens a replay offers the way to save it from above. */
export const offerExport = (save: () => void): void => void setContext(EXPORT, save);

export const exportOnOffer = (): (() => void) | undefined => getContext(EXPORT);
