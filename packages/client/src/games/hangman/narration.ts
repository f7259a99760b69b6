import type { Guess, HangmanView } from '@crosscade/core/games/hangman';
import {
  alphabetFor,
  CLUE_CHARACTERS,
  languageName,
  LIVES,
  missesIn,
  NO_ALPHABET,
  WORD_CHARACTERS,
} from '@crosscade/core/games/hangman';
import { counted } from '../../counting.ts';
import type { GuideSection, Narration } from '../../play/presenter.ts';
import { isMe, nameOf, who } from '../../play/wording.ts';
import type { HangmanStage } from './controls.ts';
import { labelOf } from './display.ts';

export const ENGLISH_ONLY = 'The computer knows only English.';

export const wordOrPhrase = ({ places }: HangmanView): string => (places.includes(' ') ? 'phrase' : 'word');

export const livesLeft = (lives: number): string =>
  `${lives === 0 ? 'No lives' : counted(lives, 'life', 'lives')} left`;

const TIMES = ['once', 'twice'];

const timesOf = ({ found }: Guess): string => TIMES[found - 1] ?? counted(found, 'time', 'times');

function resultOf(guess: Guess, lives: number, view: HangmanView): string {
  const { type, found } = guess;
  if (found === 0) return `${type === 'word' ? `not the ${wordOrPhrase(view)}` : 'not there'}. ${livesLeft(lives)}.`;
  return type === 'word' ? 'that is it!' : `it is there ${timesOf(guess)}.`;
}

function opening({ snapshot }: HangmanStage): Narration[] {
  const { places, setter, theme, clue, language } = snapshot.view;
  if (places.length === 0) return [];
  const { keysAt } = alphabetFor(language);
  const letters = counted(
    places.filter((place) => place === null || keysAt(place).length > 0).length,
    'letter',
    'letters',
  );
  const spoken = [null, 'en', NO_ALPHABET].includes(language) ? '' : `, in ${languageName(language ?? '')}`;
  const what = `a ${wordOrPhrase(snapshot.view)} of ${letters}${spoken}.`;
  const text = setter === null ? `${theme}: ${what}` : `${who(snapshot, setter)} set ${what}`;
  return [{ text }, ...(clue === null ? [] : [{ text: `Clue: ${clue}` }])];
}

export function narrate(stage: HangmanStage): Narration[] {
  const { view, ending } = stage.snapshot;
  const guessed = view.guesses.map((guess, index): Narration => {
    const lives = LIVES - missesIn({ guesses: view.guesses.slice(0, index + 1) });
    const what = guess.type === 'letter' ? labelOf(guess.text, view.language) : `"${guess.text}"`;
    const text = `${who(stage.snapshot, view.guesser)} guessed ${what}: ${resultOf(guess, lives, view)}`;
    const brief = `${what}: ${guess.found === 0 ? 'no' : guess.type === 'word' ? 'yes' : `yes, ${timesOf(guess)}`}`;
    return { text, brief, cue: guess.found > 0 ? 'right' : 'wrong' };
  });
  const reveal =
    ending && view.answer ? [{ text: `The ${wordOrPhrase(view)} was "${view.answer.join('').normalize()}".` }] : [];
  return [...opening(stage), ...guessed, ...reveal];
}

export function prompt({ snapshot }: HangmanStage): string {
  const { places, setter, guesser } = snapshot.view;
  const mine = (seat: 0 | 1): string | null =>
    isMe(snapshot, seat) ? '' : snapshot.oneDevice ? `${nameOf(snapshot, seat)}: ` : null;
  if (places.length === 0 && setter !== null) {
    const to = mine(setter);
    if (to === null) return `${nameOf(snapshot, setter)} is thinking of a word.`;
    return `${to}Think of a word for ${nameOf(snapshot, guesser)} to guess.`;
  }
  const [to, lives] = [mine(guesser), livesLeft(LIVES - missesIn(snapshot.view))];
  return to === null ? `${nameOf(snapshot, guesser)} is guessing. ${lives}.` : `${to}Guess a letter. ${lives}.`;
}

export function guide({ snapshot }: HangmanStage): GuideSection[] {
  const setting = [
    `The setter types a word or phrase of up to ${WORD_CHARACTERS} characters, which stays masked, and wins if it is not found.`,
    snapshot.terms.options.reverse
      ? `${ENGLISH_ONLY} It sees only the blanks and its own guesses.`
      : `A clue of up to ${CLUE_CHARACTERS} characters is optional. The roles swap each round.`,
  ];
  return [
    {
      title: 'Rules',
      paragraphs: [
        `Find the word, a letter at a time or all at once. Each wrong guess costs one of ${LIVES} lives, and a repeat costs nothing.`,
        "The keys are the alphabet of the word's language. E also finds É, but a letter with a key of its own, such as the Spanish Ñ, has to be guessed. Spaces, hyphens, apostrophes and digits show from the start.",
        'A whole word needs the accents that its language writes. A try that lacks only those costs nothing, and nor does a letter of another script.',
        ...(snapshot.view.setter === null ? [] : setting),
      ],
    },
    {
      title: 'Controls',
      paragraphs: [
        'Every letter key is a guess, and so is a letter picked on the screen, by a click or by the arrows and Enter. No other key costs a life.',
        'Enter opens a field for the whole word, and Esc closes it.',
      ],
    },
  ];
}
