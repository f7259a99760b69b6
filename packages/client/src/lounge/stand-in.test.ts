import { termsSchema } from '@crosscade/core/match';
import { expect, test } from 'vitest';
import { against, defaultChoices } from '../menu/choices.ts';
import { computerInstead } from './stand-in.ts';

const offered = (game) => ({ ...against(defaultChoices(game), 'lounge').terms, rounds: 3, clock: 30 });

test.each(['battleship', 'tangram', 'tictactoe'])("%s is played on the offer's terms, at the last level", (game) => {
  const choices = computerInstead({ ...defaultChoices(game), level: 'hard' }, offered(game));
  expect(choices).toMatchObject({ opponent: 'computer', level: 'hard', terms: { game, rounds: 3, clock: null } });
  expect(termsSchema.safeParse(choices.terms).success).toBe(true);
});

test('in hangman the player guesses, and the computer does not', () => {
  const { opponent, terms } = computerInstead(defaultChoices('hangman'), offered('hangman'));
  expect([opponent, terms.options]).toMatchObject(['alone', { players: 1, reverse: false }]);
});
