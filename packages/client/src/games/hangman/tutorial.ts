import { DEFAULT_OPTIONS, LIVES } from '@crosscade/core/games/hangman';
import type { Script } from '../../play/presenter.ts';

export const tutorial = (): Script<'hangman'> => ({
  options: DEFAULT_OPTIONS,
  setup: { players: 1, guesser: 0, language: 'en', dealt: { text: 'penguin', clue: null, theme: 'Animals' } },
  beats: [
    { say: 'A word is hidden, with a blank for each letter. The theme is your first clue.' },
    {
      keys: ['e'],
      say: 'Press a letter, or click it. E is in the word, so it fills its blank.',
      touch: 'Tap a letter. E is in the word, so it fills its blank.',
    },
    { keys: ['n'], say: 'One guess finds a letter everywhere: N is there twice.' },
    { keys: ['a'], say: `There is no A. A wrong guess costs one of your ${LIVES} lives, and changes the drawing.` },
    { keys: ['t'], say: 'No T either. Every guess stays on show, and trying one again costs nothing.' },
    { keys: ['i', 'g'], say: 'I and G are both right. Can you see it yet?' },
    {
      keys: ['enter', ...'penguin'],
      say: 'Once you know, press Enter and type the whole word. A wrong one costs a life.',
      touch: 'Once you know, tap Whole word and write it out. A wrong one costs a life.',
    },
    { keys: ['enter'], say: 'Found! With a friend, one of you sets the word. Or set one for the computer to guess.' },
  ],
});
