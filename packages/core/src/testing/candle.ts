import * as z from 'zod/mini';
import type { Game, Millis } from '../kernel/index.ts';
import { ok, refuse, wholeNumber } from '../kernel/index.ts';

interface State {
  readonly secret: number;
  readonly guesses: readonly number[];
  readonly wax: number;
  readonly nextDrip: Millis;
}

export interface Candle {
  readonly options: { readonly wax: number };
  readonly setup: { readonly secret: number; readonly wax: number };
  readonly state: State;
  readonly move: { readonly guess: number };
  readonly view: { readonly guesses: readonly number[]; readonly wax: number; readonly secret: number | null };
  readonly gesture: { readonly hovering: number };
  readonly hint: never;
}

export const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const DRIP_EVERY = 1_000;

const digit = wholeNumber(0, 9);
const wax = wholeNumber(0, 99);
const found = (state: State): boolean => state.guesses.includes(state.secret);
const over = (state: State): boolean => found(state) || state.wax === 0;

/** A game for tests alone, with one seat and a timer: guess a digit before the candle burns down. */
export const candle: Game<Candle> = {
  rulesVersion: 1,
  secrets: true,
  realTime: true,
  schemas: {
    options: z.object({ wax }),
    setup: z.object({ secret: digit, wax }),
    move: z.object({ guess: digit }),
    view: z.object({ guesses: z.array(digit), wax, secret: z.nullable(digit) }),
    gesture: z.object({ hovering: digit }),
  },
  seats: () => 1,
  deal(options, { earlier }, rng) {
    const unused = DIGITS.filter((number) => earlier.every(({ secret }) => secret !== number));
    return { secret: unused[rng.below(unused.length)] ?? 0, wax: options.wax };
  },
  start: (setup) => ({ ...setup, guesses: [], nextDrip: DRIP_EVERY }),
  actors: (state) => (over(state) ? [] : [0]),
  apply: (state, _seat, { guess }) =>
    state.guesses.includes(guess)
      ? refuse('You have tried that.')
      : ok({ ...state, guesses: [...state.guesses, guess] }),
  undo: (state) => (state.guesses.length === 0 ? null : { ...state, guesses: state.guesses.slice(0, -1) }),
  alarm: (state) =>
    over(state)
      ? null
      : { at: state.nextDrip, next: { ...state, wax: state.wax - 1, nextDrip: state.nextDrip + DRIP_EVERY } },
  view: (state, viewer) => ({
    guesses: state.guesses,
    wax: state.wax,
    secret: viewer === 'revealed' ? state.secret : null,
  }),
  outcome: (state) => (over(state) ? { verdicts: [found(state) ? 'won' : 'lost'], scores: [state.wax] } : null),
  underWay: ({ guesses }) => guesses.length > 0,
};
