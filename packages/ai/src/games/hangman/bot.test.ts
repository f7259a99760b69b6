import { games } from '@crosscade/core/games';
import { languageFor, missesIn } from '@crosscade/core/games/hangman';
import { unwrap } from '@crosscade/core/kernel';
import { expect, test } from 'vitest';
import { LEVELS } from '../../levels.ts';
import { hangmanBot } from './bot.ts';
import { Dictionary } from './dictionary.ts';
import { commonestLetters, searchedLetters } from './levels.ts';
import { patternsIn } from './pattern.ts';

const { hangman } = games;

/** The rules refuse a repeated guess, so a round that ends was played legally. */
async function play(level, text, seed = 'test', language = languageFor(text, 'en')) {
  const bot = hangmanBot(level, seed);
  let state = hangman.start({ players: 1, guesser: 0, language, dealt: { text, clue: null, theme: '' } });
  while (!hangman.outcome(state))
    state = unwrap(hangman.apply(state, 0, await bot.move({ view: hangman.view(state, 0), round: 1 }), 0));
  const view = hangman.view(state, 0);
  return { won: missesIn(view) < 6, letters: view.guesses.map(({ text: letter }) => letter).join('') };
}

const board = (word, letters) => ({
  places: [...word].map((place) => (place === '_' ? null : place)),
  guesses: [...letters].map((text) => ({ type: 'letter', text, found: word.split(text).length - 1 })),
});

test.each(LEVELS)('%s plays any word to its end, with single letters', async (level) => {
  for (const text of ['a', "it's 9-ish", 'z'.repeat(40), 'ёжик', 'λόγος', '日本', 'abcdefghijklmnopqrstuvwxyz日', 'aя'])
    expect((await play(level, text)).letters.length).toBeGreaterThan(0);
});

test.each([
  ['pl', 'żółw'],
  ['es', 'año'],
  ['ko', '바다'],
  [null, 'ёжик'],
])('Expert makes only guesses that %s allows', async (language, text) => {
  expect((await play('expert', text, 'test', language)).letters.length).toBeGreaterThan(2);
});

test('Beginner follows its seed, and Medium the frequency of letters', async () => {
  expect(await play('beginner', 'zebra')).toEqual(await play('beginner', 'zebra'));
  expect(await play('beginner', 'zebra')).not.toEqual(await play('beginner', 'zebra', 'another'));
  expect((await play('medium', 'jump')).letters).toBe('esiarn');
});

test('Hard takes the commonest letter among the words that fit', () => {
  const dictionary = new Dictionary(['cat', 'can', 'cab', 'man', 'pan', 'sat', 'rat', 'hat', 'tot', 'aah']);
  expect(commonestLetters(dictionary, board('_a_', 'at'))).toEqual(['n']);
});

test('Expert on its last life takes a letter that tells the words apart over a commoner one', () => {
  const dictionary = new Dictionary(['abc', 'abd', 'abe', 'abf', 'gbh', 'gai', 'jgk', 'lmg']);
  const lastLife = board('___', 'vwxyz');
  expect(commonestLetters(dictionary, lastLife)).toEqual(['a', 'b']);
  expect(searchedLetters(dictionary, lastLife)).toEqual(['g']);
});

test('with no word that fits, spelling fills the blank', () => {
  const { spelling } = new Dictionary(['quit', 'quite', 'queen', 'quick']);
  const { chances } = spelling.read(patternsIn(board('q_ilt', 'qilt'))[0]);
  expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1);
  expect(chances.indexOf(Math.max(...chances))).toBe('u'.charCodeAt(0) - 97);
});

test.each(['Éléphant', 'polar bear', 'merry-go-round', 'unfriendable'])('Expert finds %s', async (text) => {
  expect((await play('expert', text)).won).toBe(true);
});
