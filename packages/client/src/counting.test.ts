import { expect, test } from 'vitest';
import { counted, countedInGroups, grouped } from './counting.ts';

test('only one of a thing is singular', () => {
  expect([0, 1, 1200].map((count) => counted(count, 'word', 'words'))).toEqual(['0 words', '1 word', '1200 words']);
  expect([1, 2].map((count) => counted(count, 'life', 'lives'))).toEqual(['1 life', '2 lives']);
});

test('thousands are set apart on request', () => {
  expect([999, 1_000, 1_000_000].map(grouped)).toEqual(['999', '1,000', '1,000,000']);
  expect([1, 1200].map((count) => countedInGroups(count, 'word', 'words'))).toEqual(['1 word', '1,200 words']);
});
