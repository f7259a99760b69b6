import type { House, Result } from '../../kernel/index.ts';
import { ok, refuse } from '../../kernel/index.ts';
import { alphabetFor } from './alphabet.ts';
import { judge } from './guess.ts';
import { themeLists } from './theme-lists.ts';
import type { Guess, HangmanMove } from './view.ts';
import type { Word } from './word.ts';
import { tidy, tidyClue } from './word.ts';

interface Round {
  readonly language: string | null;
  readonly secret: Word | null;
  readonly guesses: readonly Guess[];
}

const NOT_LISTED = refuse('Set a common word from the themes, such as an animal or a food.');

/** Digits and signs around the letters would be stored and shown too, so the text is never passed on as typed. */
function screenGuess(round: Round, typed: string): HangmanMove {
  const finding = round.secret && judge(round, round.secret.text, typed);
  // The rules will refuse it too, and a refusal reaches nobody else.
  if (!round.secret || !finding?.ok) return { type: 'guess', text: typed };
  const { type, text, reveals } = finding.value;
  const { keys, placesOf } = alphabetFor(round.language);
  const [first] = reveals;
  if (type === 'letter' && (round.language === null || keys.includes(text))) return { type: 'guess', text };
  // One wrong syllable or Chinese character can be a word.
  if (first === undefined) return { type: 'miss' };
  const found = placesOf(round.secret.text).slice(first, first + placesOf(text).length);
  return { type: 'guess', text: type === 'word' ? round.secret.text : found.join('').normalize() };
}

/** A clue, a secret and a wrong guess are all shown to the other player, so each could carry a message. */
export function withoutFreeText(move: HangmanMove, round: Round, house: House): Result<HangmanMove> {
  if (move.type === 'miss') return ok(move);
  if (move.type === 'guess') return ok(screenGuess(round, move.text));
  if (tidyClue(move.clue) !== null) return refuse('Leave out the clue.');
  const typed = tidy(move.word).toLowerCase();
  // Only the round's own language, since a harmless word of another can be a rude one in it.
  for (const { words, language } of [...(house.list ? [house.list] : []), ...themeLists(round.language, 'any')]) {
    const listed = words.find(({ text }) => text.toLowerCase() === typed);
    if (listed) return ok({ type: 'set', word: listed.text, clue: null, language });
  }
  return NOT_LISTED;
}
