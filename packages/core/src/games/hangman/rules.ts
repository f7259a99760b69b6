import * as z from 'zod/mini';
import type { Game, Outcome, Result, Seat } from '../../kernel/index.ts';
import { must, ok, other, refuse, winFor } from '../../kernel/index.ts';
import type { Setup } from './deal.ts';
import { deal } from './deal.ts';
import { withoutFreeText } from './free-text.ts';
import { alphabetsOf, letterAt, lettersOf, placesOf, sameWord } from './letters.ts';
import { move, options, setup, view } from './schemas.ts';
import type { Guess, HangmanMove, HangmanOptions, HangmanView } from './view.ts';
import { guessProblem, LIVES, missesIn } from './view.ts';
import type { Word } from './word.ts';
import { parseWord } from './word.ts';

interface State {
  readonly setup: Setup;
  readonly secret: Word | null;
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

function withSecret(dealt: Setup, secret: Word | null): State {
  const places = placesOf(secret?.text ?? '').map((place) => (letterAt(place) === null ? place : null));
  return { setup: dealt, secret, places, guesses: [] };
}

function guess(state: State, secret: Word, typed: string): Result<State> {
  const problem = guessProblem(state.guesses, typed);
  if (problem) return refuse(problem);
  const attempt = parseWord(typed);
  if (!attempt.ok) return attempt;
  const letters = lettersOf(attempt.value.text);
  const letter = letters.length === 1 ? letters[0] : undefined;
  const whole = letter === undefined && sameWord(attempt.value.text, secret.text);
  const places = placesOf(secret.text).map((place, index) =>
    whole || letterAt(place) === letter ? place : (state.places[index] ?? null),
  );
  const found = places.filter((place, index) => place !== state.places[index]).length;
  const made: Guess = letter
    ? { type: 'letter', text: letter, found }
    : { type: 'word', text: attempt.value.text, found };
  return ok({ ...state, places, guesses: [...state.guesses, made] });
}

function outcome(state: State): Outcome | null {
  const { players, guesser } = state.setup;
  const found = state.secret !== null && !state.places.includes(null);
  if (!found && missesIn(state) < LIVES) return null;
  return players === 1 ? { verdicts: [found ? 'won' : 'lost'] } : winFor(found ? guesser : other(guesser));
}

export const hangman: Game<Hangman> = {
  rulesVersion: 1,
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
    if (state.secret) return refuse('The word is set already.');
    const secret = parseWord(made.word, made.clue);
    return secret.ok ? ok(withSecret(state.setup, secret.value)) : secret;
  },
  view({ setup: dealt, secret, places, guesses }, viewer) {
    const setter = setterIn(dealt);
    return {
      guesser: dealt.guesser,
      setter,
      theme: dealt.dealt?.theme ?? null,
      clue: secret?.clue ?? null,
      places,
      alphabets: alphabetsOf(secret?.text ?? ''),
      guesses,
      answer: secret && (viewer === 'revealed' || viewer === setter) ? placesOf(secret.text) : null,
    };
  },
  outcome,
  underWay: ({ guesses }) => guesses.length > 0,
  freeText: {
    inOptions: ({ list }) => list !== null,
    screen: ({ secret }, made, house) => withoutFreeText(made, secret, house),
  },
};
