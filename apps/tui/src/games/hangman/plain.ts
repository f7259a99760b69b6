import type { Scene } from '@crosscade/core/client';
import type { HangmanIntent, HangmanUi } from '@crosscade/core/client/hangman';
import { livesLeft, patternOf, presenter, roleOf, slateOf, takesClue } from '@crosscade/core/client/hangman';
import type { PlainGame } from '../board.ts';

function slateLines({ snapshot }: Scene<'hangman', HangmanUi>): string[] {
  const slate = slateOf(snapshot.view);
  if (slate.words.length === 0) return [snapshot.ending ? 'No word was set.' : 'The word is not set yet.'];
  const wrong = slate.wrongGuesses;
  return [`Word: ${patternOf(slate)}`, ...(wrong.length > 0 ? [`Wrong: ${wrong.join(', ')}.`] : [])];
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
      ...(takesClue(scene.snapshot) ? ['A clue may follow a colon, as in "otter: it swims".'] : []),
    ];
  },
  board(scene) {
    const { words, lives } = slateOf(scene.snapshot.view);
    return [...slateLines(scene), ...(words.length > 0 ? [`${livesLeft(lives)}.`] : [])];
  },
};
