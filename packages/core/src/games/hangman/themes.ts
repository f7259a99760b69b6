import type { Word } from './word.ts';

export interface Theme {
  readonly id: string;
  readonly title: string;
  /** With commas between them. */
  readonly words: string;
}

export const THEMES: readonly Theme[] = [
  { id: 'animals', title: 'Animals', words: 'elephant, fox, giraffe, polar bear, zebra' },
  { id: 'food', title: 'Food', words: 'apple, ice cream, pancake, pizza' },
];

export const wordsOf = ({ words }: Theme): Word[] =>
  words.split(',').map((text) => ({ text: text.trim(), clue: null }));
