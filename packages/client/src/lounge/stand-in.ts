import type { Terms } from '@crosscade/core/match';
import type { Choices } from '../menu/choices.ts';
import { against, levelledOpponent } from '../menu/choices.ts';

/** What to play while nobody waits for a quick match. In hangman the computer's part is to set the word. */
export const computerInstead = (last: Choices, terms: Terms): Choices =>
  against({ ...last, terms }, levelledOpponent(terms.game));
