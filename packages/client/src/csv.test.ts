import { expect, test } from 'vitest';
import { csvText } from './csv.ts';

test.each(['=1+1', '+1', '-1', '@SUM(A1)', '  =1', '\t1', '＝1', '=a\nb'])(
  '%j is kept from running as a formula',
  (cell) => {
    expect(csvText([[cell]]).replace('\uFEFF', '')).toBe(`"'${cell}"\n`);
  },
);

test('a number stays a number, and a cell that any separator could part is quoted', () => {
  expect(csvText([[-1, 'a,b', 'a;b', 'say "a"', 'a b']])).toBe('-1,"a,b","a;b","say ""a""",a b\n');
  expect(csvText([['AI Hard', 3]], ' ')).toBe('"AI Hard" 3\n');
});

test('only a file that is not ASCII has a byte-order mark', () => {
  expect([csvText([['Zoë']]), csvText([['Zoe']])]).toEqual(['\uFEFFZoë\n', 'Zoe\n']);
});
