import { expect, test } from 'vitest';
import { ENTRY } from './stored-entry.ts';

const WHOLE = {
  match: 'a1',
  round: 1,
  game: 'tangram',
  date: 5,
  opponent: 'lounge',
  rival: 'Bo',
  level: null,
  verdict: 'won',
  assisted: false,
  shots: { fired: 2, hit: 1 },
  solved: [{ shape: null, name: 'cat', time: 9 }],
  fastestFive: 45,
};

const read = (data) => ENTRY.schema.safeParse(data).data ?? null;

test('a whole entry is read as it is, with or without its marks', () => {
  const bare = { ...WHOLE, shots: undefined, solved: undefined, fastestFive: undefined };
  expect([read(WHOLE), read(bare)]).toEqual([WHOLE, bare]);
});

test.each(Object.keys(WHOLE))('an entry whose %s is of the wrong kind is damaged', (field) => {
  for (const wrong of [{}, [null], [{ name: 'cat' }]]) expect(read({ ...WHOLE, [field]: wrong })).toBeNull();
});

test.each([null, 7, 'text', [], { ...WHOLE, match: '../a' }, { ...WHOLE, game: 'chess' }, { ...WHOLE, shots: null }])(
  '%j is no entry',
  (data) => expect(read(data)).toBeNull(),
);

test('names that could steer a terminal are made safe', () => {
  const solved = (name) => [{ shape: 'x', name, time: 1 }];
  expect(read({ ...WHOLE, rival: '\x1b[2J' }).rival).toBe('\uFFFD[2J');
  expect(read({ ...WHOLE, solved: solved('a\nb') }).solved).toEqual(solved('a\uFFFDb'));
});
