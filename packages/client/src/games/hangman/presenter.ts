import type { Presenter } from '../../play/presenter.ts';
import type { HangmanIntent, HangmanUi } from './controls.ts';
import { begin, onIntent, onKey, onLine, roleOf, takesClue } from './controls.ts';
import { guide, narrate, prompt } from './narration.ts';
import { tutorial } from './tutorial.ts';

export const presenter: Presenter<'hangman', HangmanUi, HangmanIntent> = {
  begin,
  onKey,
  onIntent,
  onLine,
  actions: ({ field }, { snapshot }) =>
    roleOf(snapshot) === 'guessing' && field === null
      ? [{ label: 'Whole word', key: 'enter', intent: { type: 'open' } }]
      : [],
  hints({ field }, { snapshot }) {
    if (roleOf(snapshot) === 'watching') return [];
    if (field === null) return [{ keys: 'A-Z', does: 'guess' }];
    if (field === 'guess') return [{ keys: 'Enter', does: 'guess the word' }];
    if (!takesClue(snapshot)) return [{ keys: 'Enter', does: 'set the word' }];
    return [
      { keys: 'Enter', does: field === 'secret' ? 'on to the clue' : 'set the word' },
      { keys: 'Tab', does: 'other field' },
    ];
  },
  playsAhead: ({ places }) => places.length > 0,
  prompt,
  starter: ({ guesser }, { players, reverse }) => (players === 1 || reverse ? null : guesser),
  narrate,
  guide,
  tutorial,
};
