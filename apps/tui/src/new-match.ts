// Dealing a match, or reading a saved one, takes every game's rules. The menu is up before this is loaded.
import type { Choices, LocalMatch } from '@crosscade/client';
import { localPlayers, newLocalMatch, nextMatch } from '@crosscade/client';
import type { Arcade } from './arcade.ts';

export { loadChoices, saveChoices, unfinishedMatches } from '@crosscade/client';

/** With a seed, nothing that was played before has a say in it. */
export const newMatch = async ({ name, documents }: Arcade, choices: Choices, seed?: string): Promise<LocalMatch> =>
  seed === undefined
    ? nextMatch(documents, choices, name, crypto.randomUUID())
    : newLocalMatch(choices.terms, localPlayers(choices, name), seed);
