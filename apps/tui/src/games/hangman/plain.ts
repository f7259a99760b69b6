import type { Scene } from '@crosscade/client';
import type { HangmanIntent, HangmanUi } from '@crosscade/client/hangman';
import { displayOf, ENGLISH_ONLY, livesLeft, patternOf, presenter, roleOf, takesClue } from '@crosscade/client/hangman';
import type { PlainGame } from '../board.ts';

function slateLines({ snapshot }: Scene<'hangman', HangmanUi>): string[] {
  const display = displayOf(snapshot.view);
  if (display.words.length === 0) return [snapshot.ending ? 'No word was set.' : 'The word is not set yet.'];
  const wrong = display.wrongGuesses;
  return [`Word: ${patternOf(display)}`, ...(wrong.length > 0 ? [`Wrong: ${wrong.join(', ')}.`] : [])];
}

const isSetting = ({ snapshot }: Scene<'hangman', HangmanUi>): boolean => roleOf(snapshot) === 'setting';

export const plainHangman: PlainGame<'hangman', HangmanUi, HangmanIntent> = {
  presenter,
  help: 'Type a letter or the whole word. Commands need their slash here, since any word may be the answer.',
  brief: true,
  takesWords: true,
  asksForSecret: isSetting,
  prompt(scene) {
    if (!isSetting(scene)) return [...slateLines(scene), scene.status];
    return [
      scene.status,
      ...(takesClue(scene.snapshot) ? ['A clue may follow a colon, as in "otter: it swims".'] : [ENGLISH_ONLY]),
    ];
  },
  board(scene) {
    const { words, lives, language, keys } = displayOf(scene.snapshot.view);
    const untried = keys.flatMap(({ label, state }) => (state === 'untried' ? label : []));
    const alphabet =
      language !== null && untried.length > 0 ? [`Letters left in ${language}: ${untried.join(' ')}.`] : [];
    return [...slateLines(scene), ...(words.length > 0 ? [...alphabet, `${livesLeft(lives)}.`] : [])];
  },
};
