import type { Shelf } from './shelf.ts';

export const MATCH_FOLDER = 'match';

/** Apart from the reading of matches, so that asking needs no game's rules. */
export const hasSavedMatches = async (shelf: Shelf): Promise<boolean> => (await shelf.keys(MATCH_FOLDER)).length > 0;
