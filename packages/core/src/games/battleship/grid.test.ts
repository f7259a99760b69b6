import { expect, test } from 'vitest';
import { ok } from '../../kernel/index.ts';
import { cellName, CELLS, neighbours, parseCell, parsePosition } from './grid.ts';

test.each(['b7', '7B', 'b 7', 'B-7', ' B7 ', '7,b', 'Ｂ７'])('"%s" is B7', (text) => {
  expect(parseCell(text)).toEqual(ok(61));
});

test('every cell reads back from its name, with rows from 0 or from 1', () => {
  for (const firstRow of [0, 1]) {
    expect(CELLS.map((cell) => parseCell(cellName(cell, firstRow), firstRow).value)).toEqual(CELLS);
  }
  expect([parseCell('A10').value, parseCell('A1').value, parseCell('0A', 0).value]).toEqual([90, 0, 0]);
});

test.each(['K1', 'A11', '0A', 'B', '', 'B7C', 'fire!'])('"%s" is answered with the valid range', (text) => {
  expect(parseCell(text).reason).toContain('columns run from A to J, and rows from 1 to 10');
});

test.each([
  ['A1 across', 0, 'across'],
  ['1A vertical', 0, 'down'],
  ['a1 h', 0, 'across'],
  ['b-10  Horizontal', 91, 'across'],
  ['c3d', 22, 'down'],
  ['4d d', 33, 'down'],
])('"%s" is a position', (text, at, direction) => {
  expect(parsePosition(text)).toEqual(ok({ at, direction }));
});

test.each(['A1', 'A1 sideways', 'across', 'K1 down'])('"%s" is no position', (text) => {
  expect(parsePosition(text).ok).toBe(false);
});

test('neighbours do not wrap round the edges', () => {
  expect([neighbours(0), neighbours(9), neighbours(99)]).toEqual([
    [1, 10],
    [19, 8],
    [89, 98],
  ]);
});
