import { DEFAULT_OPTIONS, themeLists } from '@crosscade/core/games/hangman';
import type { Day } from '../../daily/days.ts';
import { itemOfDay } from '../../daily/sequence.ts';
import { newLocalMatch, oneRound } from '../../local/local-match.ts';
import type { PuzzleOfDay } from '../manifest.ts';

/** Each English word that joins a theme is listed here, with a day after its release. */
const ADDED: Readonly<Record<string, Day>> = {};

/** A shorter word is found by luck or not at all. */
const SHORTEST = 5;

export const puzzleOf: PuzzleOfDay = (day, player) => {
  const words = themeLists('en', 'any').flatMap(({ title, words: all }) =>
    all.filter(({ text }) => text.length >= SHORTEST).map((word) => ({ ...word, theme: title })),
  );
  const dealt = itemOfDay(day, new Map(words.map((word) => [word.text.toLowerCase(), word])), ADDED);
  const match = newLocalMatch(oneRound({ game: 'hangman', options: DEFAULT_OPTIONS }), [player], `daily/${day}`);
  const setup = { players: 1, guesser: 0, language: 'en', dealt };
  return { match: { ...match, events: [{ type: 'deal', first: 0, setup }] } };
};
