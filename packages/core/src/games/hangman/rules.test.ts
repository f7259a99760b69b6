import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEVELS, seededRng, unwrap } from '../../kernel/index.ts';
import { ALPHABETS, letterAt, placesOf } from './bare-letters.ts';
import { difficultyOf } from './deal.ts';
import { hangman } from './rules.ts';
import { THEMES, wordsOf } from './themes.ts';
import { missesIn } from './view.ts';

const [GUESSER, SETTER] = [0, 1];

const set = (word) =>
  hangman.apply(
    hangman.start({ players: 2, guesser: GUESSER, dealt: null }),
    SETTER,
    { type: 'set', word, clue: null },
    0,
  );
const guess = (state, text) => hangman.apply(state, GUESSER, { type: 'guess', text }, 0);
const after = (word, ...texts) => texts.reduce((state, text) => unwrap(guess(state, text)), unwrap(set(word)));
const seen = (state) => hangman.view(state, GUESSER);
const shown = (state) =>
  seen(state)
    .places.map((place) => place ?? '_')
    .join('');
const verdict = (state) => hangman.outcome(state)?.verdicts[GUESSER];

test('a letter shows its capitals and its accented forms, composed or not', () => {
  expect(shown(after('Vogel', 'v'))).toBe('V____');
  expect(shown(after('éléphant', 'e'))).toBe('é_é_____');
  expect(shown(after('éléphant'.normalize('NFD'), 'É'))).toBe('é_é_____');
});

test('only letters are hidden', () => {
  expect(shown(after('Low-Level 9'))).toBe('___-_____ 9');
  expect(verdict(after('Low-Level 9', ...'lowev'))).toBe('won');
});

test('a whole word wins whatever its case, accents and spaces, and "quit" is a word like any other', () => {
  expect(verdict(after('Crème brûlée', 'CREMEBRULEE'))).toBe('won');
  expect(verdict(after('Straße', 'strasse'))).toBe('won');
  expect(verdict(after('quit', 'q', 'quit'))).toBe('won');
});

test('a repeat, or what is no letter, is pointed out and costs nothing', () => {
  const state = after('cat', 'dog', 'e');
  expect(missesIn(seen(state))).toBe(2);
  for (const text of ['dog', 'DOG ', 'e', 'É', '1', ' ', '', '\x12']) expect(guess(state, text).ok).toBe(false);
});

test('the sixth miss gives the round to the setter', () => {
  expect(verdict(after('cat', ...'bdefg'))).toBeUndefined();
  expect(hangman.outcome(after('cat', ...'bdefg', 'cot')).verdicts).toEqual(['lost', 'won']);
});

test.each(['', '123', 'a'.repeat(41), 'a\x1bb'])('%j cannot be set', (word) => expect(set(word).ok).toBe(false));

function expectWinnable(word) {
  const start = set(word);
  if (!start.ok) return;
  const { answer, alphabets } = hangman.view(start.value, SETTER);
  const letters = [...new Set(answer.flatMap((place) => letterAt(place) ?? []))];
  const keys = alphabets.flatMap((name) => [...(ALPHABETS[name] ?? letters)]);
  const end = after(word, ...letters);
  const won = verdict(end) === 'won' && missesIn(seen(end)) === 0 && verdict(after(word, word)) === 'won';
  if (!won || verdict(start.value) || !letters.every((letter) => keys.includes(letter)))
    expect.fail(`Cannot win ${word}`);
}

test('every word that can be set can be won, by its letters from the keys on offer or as a whole', () => {
  const awkward = fc.constantFrom(...'ßẞñøİıςΣйёǆŉﬁ한ก̈\u200d-ʻ 9aE');
  const words = fc.oneof(...['binary', 'grapheme', awkward].map((unit) => fc.string({ unit })));
  fc.assert(fc.property(words, expectWinnable), { seed: 1, numRuns: 2_000 });
});

test('so can every letter that has a case', () => {
  for (let code = 0; code < 0x20000; code++) {
    const letter = String.fromCodePoint(code);
    if (/\p{Cased}/u.test(letter)) expectWinnable(letter);
  }
});

test('the hidden letters leave no trace in what the guesser and a spectator see', () => {
  const word = fc.string({ unit: fc.constantFrom(...'abcxyzéÑß- 9'), minLength: 1 }).map((text) => `x${text}`);
  fc.assert(
    fc.property(word, fc.subarray([...'abcd']), fc.constantFrom(...'qKøü'), (secret, letters, swap) => {
      const hides = (place) => letterAt(place) !== null && !letters.includes(letterAt(place));
      const twin = placesOf(secret).map((place) => (hides(place) ? swap : place));
      for (const viewer of [GUESSER, 'spectator']) {
        const view = (text) => JSON.stringify(hangman.view(after(text, ...letters), viewer));
        expect(view(twin.join(''))).toBe(view(secret));
      }
    }),
    { seed: 1 },
  );
});

const ALONE = { players: 1, reverse: false, theme: 'animals', level: 'medium', list: null };

function series(options, rounds, seed) {
  const [rng, earlier] = [seededRng(seed), []];
  while (earlier.length < rounds)
    earlier.push(hangman.deal({ ...ALONE, ...options }, { first: 0, earlier, recent: [] }, rng));
  return earlier.map(({ dealt }) => dealt.text);
}

test.each(LEVELS)('no word comes twice in a series at %s until all have come', (level) => {
  const { length } = wordsOf(THEMES[0]);
  const words = series({ level }, length + 1, level);
  expect(new Set(words.slice(0, length)).size).toBe(length);
  expect(words.at(-1)).not.toBe(words.at(-2));
});

test('each level deals harder words than the one below', () => {
  const totals = LEVELS.map((level) =>
    Array.from({ length: 200 }, (_, seed) => difficultyOf(series({ level }, 1, `${seed}`)[0])).reduce((a, b) => a + b),
  );
  expect(totals).toEqual([...new Set(totals)].sort((a, b) => a - b));
});
