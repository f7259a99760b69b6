import type { Presenter } from '../../play/presenter.ts';
import type { HangmanIntent, HangmanUi } from './controls.ts';
import { begin, onIntent, onKey, onLine, roleOf, takesClue } from './controls.ts';
import { guide, narrate, prompt, wordOrPhrase } from './narration.ts';
import { tutorial } from './tutorial.ts';

export const presenter: Presenter<'hangman', HangmanUi, HangmanIntent> = {
  begin,
  onKey,
  onIntent,
  onLine,
  actions: ({ field }, { snapshot }) =>
    roleOf(snapshot) === 'guessing' && field === null
      ? [{ label: `Whole ${wordOrPhrase(snapshot.view)}`, key: 'enter', intent: { type: 'open' } }]
      : [],
  hints({ field }, { snapshot }) {
    if (roleOf(snapshot) === 'watching') return [];
    if (field === null)
      return [{ keys: snapshot.view.alphabets.join() === 'latin' ? 'A-Z' : 'Letters', does: 'guess' }];
    if (field === 'guess') return [{ keys: 'Enter', does: `guess the ${wordOrPhrase(snapshot.view)}` }];
    if (!takesClue(snapshot)) return [{ keys: 'Enter', does: 'set the word' }];
    return [
      { keys: 'Enter', does: field === 'secret' ? 'on to the clue' : 'set the word' },
      { keys: 'Tab', does: 'next field' },
    ];
  },
  playsAhead: ({ places }) => places.length > 0,
  prompt,
  starter: ({ guesser }, { players, reverse }) => (players === 1 || reverse ? null : guesser),
  narrate,
  guide,
  tutorial,
};
