import * as z from 'zod/mini';
import type { Game, Outcome, Result, Seat } from '../../kernel/index.ts';
import { must, ok, other, refuse, winFor } from '../../kernel/index.ts';
import { alphabetFor } from './alphabet.ts';
import { alphabetsOf } from './bare-letters.ts';
import type { Setup } from './deal.ts';
import { deal } from './deal.ts';
import { withoutFreeText } from './free-text.ts';
import { judge, tidiedFor } from './guess.ts';
import { languageFor } from './language.ts';
import { move, options, setup, view } from './schemas.ts';
import type { Guess, HangmanMove, HangmanOptions, HangmanView } from './view.ts';
import { LIVES, missesIn } from './view.ts';
import type { Word } from './word.ts';
import { parseWord } from './word.ts';

interface State {
  readonly setup: Setup;
  readonly secret: Word | null;
  readonly language: string | null;
  readonly places: HangmanView['places'];
  readonly guesses: readonly Guess[];
}

export interface Hangman {
  readonly options: HangmanOptions;
  readonly setup: Setup;
  readonly state: State;
  readonly move: HangmanMove;
  readonly view: HangmanView;
  readonly gesture: never;
  readonly hint: never;
}

const setterIn = ({ dealt, guesser }: Setup): Seat | null => (dealt ? null : other(guesser));

function withSecret(dealt: Setup, secret: Word | null, language = dealt.language ?? null): State {
  const { placesOf, keysAt } = alphabetFor(language);
  const places = placesOf(secret?.text ?? '').map((place) => (keysAt(place).length === 0 ? place : null));
  return { setup: dealt, secret, language, places, guesses: [] };
}

function set({ setup: dealt, language }: State, made: HangmanMove & { type: 'set' }): Result<State> {
  const secret = parseWord(tidiedFor(language, made.word), made.clue);
  if (!secret.ok) return secret;
  return ok(withSecret(dealt, secret.value, language && languageFor(secret.value.text, made.language ?? language)));
}

function guess(state: State, secret: Word, typed: string): Result<State> {
  const finding = judge(state, secret.text, typed);
  if (!finding.ok) return finding;
  const { type, text, reveals } = finding.value;
  const { placesOf } = alphabetFor(state.language);
  const places = placesOf(secret.text).map((place, index) =>
    reveals.includes(index) ? place : (state.places[index] ?? null),
  );
  // A letter counts where it shows already, as E does in a Œ that O has found. A syllable counts once.
  const found =
    type === 'letter'
      ? Math.ceil(reveals.length / placesOf(text).length)
      : reveals.filter((index) => state.places[index] === null).length;
  return ok({ ...state, places, guesses: [...state.guesses, { type, text, found }] });
}

function outcome(state: State): Outcome | null {
  const { players, guesser } = state.setup;
  const found = state.secret !== null && !state.places.includes(null);
  if (!found && missesIn(state) < LIVES) return null;
  return players === 1 ? { verdicts: [found ? 'won' : 'lost'] } : winFor(found ? guesser : other(guesser));
}

export const hangman: Game<Hangman> = {
  rulesVersion: 2,
  secrets: true,
  realTime: false,
  schemas: { options, setup, move, view, gesture: z.never() },
  seats: ({ players }) => players,
  deal,
  start: (dealt) => withSecret(dealt, dealt.dealt),
  actors: (state) => (outcome(state) ? [] : [state.secret ? state.setup.guesser : other(state.setup.guesser)]),
  apply(state, _seat, made) {
    if (made.type !== 'set' && !state.secret) return refuse('Set the word first.');
    if (made.type === 'miss')
      return ok({ ...state, guesses: [...state.guesses, { type: 'word', text: '…', found: 0 }] });
    if (made.type === 'guess') return guess(state, must(state.secret, 'a word'), made.text);
    return state.secret ? refuse('The word is set already.') : set(state, made);
  },
  view({ setup: dealt, secret, language, places, guesses }, viewer) {
    const setter = setterIn(dealt);
    return {
      guesser: dealt.guesser,
      setter,
      theme: dealt.dealt?.theme ?? null,
      clue: secret?.clue ?? null,
      places,
      language,
      alphabets: alphabetsOf(secret?.text ?? ''),
      guesses,
      answer:
        secret && (viewer === 'revealed' || viewer === setter) ? alphabetFor(language).placesOf(secret.text) : null,
    };
  },
  outcome,
  underWay: ({ guesses }) => guesses.length > 0,
  solo: {
    options: (given, { list }) =>
      given.theme === 'house' && !list
        ? refuse('Offer a word list first.')
        : ok({ ...given, players: 1, reverse: false }),
    concealed: (given) => (given.list ? { ...given, theme: 'house', list: null } : given),
    fromHouse: ({ theme }) => theme === 'house',
    itemName: ({ dealt }) => dealt?.text ?? '',
    progress(state) {
      const { places } = withSecret(state.setup, state.secret, state.language);
      const hidden = (shown: State['places']): number => shown.filter((place) => place === null).length;
      const mistakes = missesIn(state);
      return { done: hidden(places) - hidden(state.places), total: hidden(places), mistakes, lives: LIVES - mistakes };
    },
  },
  freeText: {
    inOptions: ({ list }) => list !== null,
    screen: (state, made, house) => withoutFreeText(made, state, house),
  },
};
