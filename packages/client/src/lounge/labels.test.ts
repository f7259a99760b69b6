import { termsSchema } from '@crosscade/core/match';
import { expect, test } from 'vitest';
import { defaultChoices } from '../menu/choices.ts';
import { challengeRules, isLoopback, lifeInWords, matchTitle, whereabouts } from './labels.ts';

test.each([
  [{ status: 'free', client: 'browser' }, 'free, in a browser'],
  [{ status: 'free', client: 'terminal', waiting: 'tangram' }, 'waiting for Tangram, in a terminal'],
  [{ status: 'free', client: 'browser', waiting: 'chess' }, 'waiting for chess, in a browser'],
  [{ status: 'playing', client: 'bot', waiting: 'tangram' }, 'playing, a bot'],
  [{ status: 'away' }, 'away'],
])('%o is "%s"', (entry, words) => {
  expect(whereabouts(entry)).toBe(words);
});

test('a match goes by its players', () => {
  expect(matchTitle({ players: [{ name: 'Ann' }, { name: 'Bo' }] })).toBe('Ann v Bo');
});

test('a challenge says who starts as the challenged player sees it, but not for a race', () => {
  const rules = (terms) => challengeRules({ from: { name: 'Ann' }, terms });
  const starters = [0, 1, 'toss'].map((first) => rules(termsSchema.parse({ game: 'tictactoe', options: {}, first })));
  expect(starters.map((said) => said.at(-1))).toEqual(['Ann starts', 'You start', 'Coin toss']);
  expect(rules(defaultChoices('tangram').terms).join()).not.toMatch(/start|toss/);
});

test("a link's life is never rounded up", () => {
  const lives = [1_000, 119_999, 120_000, 359_999].map(lifeInWords);
  expect(lives).toEqual(['1 second', '119 seconds', '2 minutes', '5 minutes']);
});

test('only a link to this machine is of no use on another', () => {
  const own = ['http://localhost:7777/', 'http://127.0.0.1/', 'ws://[::1]:7777/'];
  const others = ['http://192.168.1.20:7777/', 'https://localhost.example.org/', 'http://127.0.0.1.example.org/'];
  expect([...own, ...others].filter(isLoopback)).toEqual(own);
});
