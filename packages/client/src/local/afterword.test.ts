import { makeBot } from '@crosscade/ai';
import { unwrap } from '@crosscade/core/kernel';
import { FakeClock } from '@crosscade/core/testing';
import { expect, test } from 'vitest';
import { withWordsFrom } from '../games/hangman/index.ts';
import {
  defaultChoices,
  DocumentStore,
  nextMatch,
  openLocalTable,
  runningScore,
  setupOf,
  withWords,
} from '../index.ts';
import { memoryStorage } from '../testing/index.ts';
import { afterwordOf } from './afterword.ts';

const HERE = { reach: ['computer'] };

const listOf = (size) => ({
  title: 'Mine',
  words: Array.from({ length: size }, (_, index) => ({
    text: `w${[...String(index)].map((digit) => 'abcdefghij'[digit]).join('')}`,
    clue: null,
  })),
});

function player() {
  const documents = new DocumentStore(memoryStorage());
  let matches = 0;
  /** Gives up each round, unless it is to guess the list's only word. */
  return async function play(rounds, { list, words = '', win = false }) {
    const [id, choices] = [`m${++matches}`, unwrap(withWords(defaultChoices('hangman'), words, HERE))];
    const terms = list ? withWordsFrom(choices.terms, list, id) : choices.terms;
    const match = await nextMatch(documents, { ...choices, terms }, 'Ann', id);
    const table = unwrap(
      openLocalTable(match, { clock: new FakeClock(), bots: makeBot, keep: { documents, id, resumable: false } }),
    );
    const seen = [];
    for (let round = 1; round <= rounds; round++) {
      if (round > 1) await table.command('rematch');
      await (win ? table.play({ type: 'guess', text: list.words[0].text }) : table.command('resign'));
      const { current } = table;
      seen.push({
        word: current.view.answer.join(''),
        said: afterwordOf('hangman', current),
        score: runningScore('hangman', current),
      });
    }
    await table.command('leave');
    return seen;
  };
}

test.each([
  [6, [2, 1, 5, 4]],
  [230, [120, 110]],
])('a list of %i is gone through before a word repeats, in matches of %j words', async (size, lengths) => {
  const [play, seen] = [player(), []];
  for (const rounds of lengths) seen.push(...(await play(rounds, { list: listOf(size) })));
  for (let from = 0; from < seen.length; from += size) {
    const pass = seen.slice(from, from + size);
    expect(new Set(pass.map(({ word }) => word)).size).toBe(size);
    expect(pass.map(({ said }) => said)).toEqual([
      ...Array(size - 1).fill(null),
      `That finishes the list of ${size} words.`,
    ]);
  }
});

test('nor does a theme repeat from one match to the next', async () => {
  const [play, seen] = [player(), []];
  for (let match = 0; match < 4; match++) seen.push(...(await play(10, { words: 'animals expert' })));
  expect(new Set(seen.map(({ word }) => word)).size).toBe(40);
  expect(seen.at(-1).score).toEqual({ won: 0, missed: 10 });
});

test('three wins in a row suggest the next level, until a loss, and Expert has none', async () => {
  const [play, list] = [player(), listOf(1)];
  const suggested = async (rounds, words, win = true) =>
    (await play(rounds, { list, words, win })).map(({ said }) => /try (\w+)/.exec(said)?.[1]);
  expect(await suggested(2, 'medium')).toEqual([undefined, undefined]);
  expect(await suggested(1, 'hard')).toEqual([undefined]);
  expect(await suggested(1, 'medium')).toEqual(['Hard']);
  expect([...(await suggested(1, 'medium', false)), ...(await suggested(1, 'medium'))]).toEqual([undefined, undefined]);
  expect(await suggested(3, 'expert')).toEqual([undefined, undefined, undefined]);
});

test.each(['hangman', 'tictactoe', 'tangram'])('a series of %s can be any number of rounds', (game) => {
  const typed = (text) => withWords(defaultChoices(game), `, ${text}`, HERE);
  expect(unwrap(typed('best of 9')).terms).toMatchObject({ rounds: 9, bestOf: true });
  const { options } = setupOf(unwrap(typed('7 rounds')), HERE).fields.find(({ id }) => id === 'series');
  expect(options.filter(({ chosen }) => chosen).map(({ label }) => label)).toEqual(['7 rounds']);
  expect(typed('1000 rounds').reason).toBe('A series has from 1 to 999 rounds.');
});
