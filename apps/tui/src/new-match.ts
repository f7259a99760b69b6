// Dealing a match, or reading a saved one, takes every game's rules. The menu is up before this is loaded.
import type { Choices, LocalMatch } from '@crosscade/client';
import { localPlayers, newLocalMatch } from '@crosscade/client';
import type { Arcade } from './arcade.ts';

export { loadChoices, saveChoices, unfinishedMatches } from '@crosscade/client';

export const newMatch = ({ name }: Arcade, choices: Choices, seed: string = crypto.randomUUID()): LocalMatch =>
  newLocalMatch(choices.terms, localPlayers(choices, name), seed);
