import { expect, test } from 'vitest';
import { ok } from '../../kernel/index.ts';
import { cellName, CELLS, neighbours, parseCell, parseCells, parsePosition } from './grid.ts';

test.each(['b7', '7B', 'b 7', 'B-7', ' B7 ', '7,b', 'Ｂ７'])('"%s" is B7', (text) => {
  expect(parseCell(text)).toEqual(ok(61));
});

test('every cell reads back from its name, with rows from 0 or from 1', () => {
  for (const firstRow of [0, 1]) {
    expect(
      CELLS.map((cell) => parseCell(cellName(cell, { size: 10, firstRow }), { size: 10, firstRow }).value),
    ).toEqual(CELLS);
  }
  expect([parseCell('A10').value, parseCell('A1').value, parseCell('0A', { size: 10, firstRow: 0 }).value]).toEqual([
    90, 0, 0,
  ]);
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
  expect([neighbours(0, 10), neighbours(9, 10), neighbours(99, 10)]).toEqual([
    [1, 10],
    [19, 8],
    [89, 98],
  ]);
});

test('a board of another size has its own columns and rows', () => {
  expect(parseCell('l12', { size: 12, firstRow: 1 })).toEqual(ok(143));
  expect(parseCell('G1', { size: 6, firstRow: 0 }).reason).toBe(
    'There is no G1: columns run from A to F, and rows from 0 to 5.',
  );
});

test.each(['A1 B2 C3', 'a1,b2; c3', 'A1B2C3', '1a 2b 3c', 'A 1, 2-B c3'])('"%s" is three cells', (text) => {
  expect(parseCells(text, { size: 6, firstRow: 1 })).toEqual(ok([0, 7, 14]));
});

test.each(['', 'A1 B', 'A1 and B2', 'A1 G2'])('"%s" is no list of cells', (text) => {
  expect(parseCells(text, { size: 6, firstRow: 1 }).reason).toContain('columns run from A to F');
});
