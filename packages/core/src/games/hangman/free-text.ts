import type { House, Result } from '../../kernel/index.ts';
import { ok, refuse } from '../../kernel/index.ts';
import { lettersOf, sameWord } from './letters.ts';
import { THEMES, wordsOf } from './themes.ts';
import type { HangmanMove } from './view.ts';
import type { Word } from './word.ts';
import { tidy, tidyClue } from './word.ts';

const NOT_LISTED = refuse('Set a common word from the themes, such as an animal or a food.');

/** A clue, a secret and a wrong guess are all shown to the other player, so each could carry a message. */
export function withoutFreeText(move: HangmanMove, secret: Word | null, { list }: House): Result<HangmanMove> {
  if (move.type === 'miss') return ok(move);
  if (move.type === 'guess') {
    // Digits and signs around the letters would be stored and shown too, so the text is never passed on as typed.
    const [letter, ...more] = lettersOf(tidy(move.text));
    if (!secret || letter === undefined) return ok(move);
    if (more.length === 0) return ok({ type: 'guess', text: letter });
    return ok(sameWord(tidy(move.text), secret.text) ? { type: 'guess', text: secret.text } : { type: 'miss' });
  }
  if (tidyClue(move.clue) !== null) return refuse('Leave out the clue.');
  const typed = tidy(move.word).toLowerCase();
  const listed = [...THEMES.flatMap(wordsOf), ...(list?.words ?? [])].find(({ text }) => text.toLowerCase() === typed);
  return listed ? ok({ type: 'set', word: listed.text, clue: null }) : NOT_LISTED;
}
