import { expect, test } from 'vitest';
import { ENTRY } from './history.ts';

const BARE = {
  match: 'a1',
  round: 1,
  game: 'tangram',
  date: 5,
  opponent: 'lounge',
  rival: 'Bo',
  level: null,
  verdict: 'won',
  assisted: false,
};
const WHOLE = { ...BARE, solved: [{ shape: null, name: 'cat', time: 9 }], fastestFive: 45 };
const BATTLE = { ...BARE, game: 'battleship', shots: { fired: 2, hit: 1 } };

const read = (data) => ENTRY.schema.safeParse(data).data ?? null;

test('a whole entry is read as it is, with or without its marks', () => {
  expect([WHOLE, BATTLE, BARE].map(read)).toEqual([WHOLE, BATTLE, BARE]);
});

test.each([...Object.keys(WHOLE).map((field) => [field, WHOLE]), ['shots', BATTLE]])(
  'an entry whose %s is of the wrong kind is damaged',
  (field, entry) => {
    for (const wrong of [{}, [null], [{ name: 'cat' }]]) expect(read({ ...entry, [field]: wrong })).toBeNull();
  },
);

test.each([null, 7, 'text', [], { ...WHOLE, match: '../a' }, { ...WHOLE, game: 'chess' }, { ...BATTLE, shots: null }])(
  '%j is no entry',
  (data) => expect(read(data)).toBeNull(),
);

test('names that could steer a terminal are made safe', () => {
  const solved = (name) => [{ shape: 'x', name, time: 1 }];
  expect(read({ ...WHOLE, rival: '\x1b[2J' }).rival).toBe('\uFFFD[2J');
  expect(read({ ...WHOLE, solved: solved('a\nb') }).solved).toEqual(solved('a\uFFFDb'));
});
