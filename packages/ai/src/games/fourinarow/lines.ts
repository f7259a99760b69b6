// The 69 places where four can lie in a line, listed by the cells that they run through.
import { COLUMNS, ROWS } from '@crosscade/core/games/fourinarow';
import { LEFT_BITS } from './bitboard.ts';

const STEPS = [1, 6, 7, 8];
const BITS = Array.from({ length: 7 * COLUMNS.length }, (_, bit) => bit);

const LINES = BITS.flatMap((start) => STEPS.map((step) => [0, 1, 2, 3].map((place) => start + place * step))).filter(
  (line) => line.every((bit) => bit < BITS.length && bit % 7 < ROWS),
);

const halvesOf = (line: readonly number[]): number[] => [
  line.reduce((half, bit) => (bit < LEFT_BITS ? half | (1 << bit) : half), 0),
  line.reduce((half, bit) => (bit < LEFT_BITS ? half : half | (1 << (bit - LEFT_BITS))), 0),
];

/** The left and the right half of each line, by turns. */
const THROUGH = BITS.map((bit) => Int32Array.from(LINES.filter((line) => line.includes(bit)).flatMap(halvesOf)));

export const linesThrough = (left: number, right: number): Int32Array =>
  THROUGH[left === 0 ? LEFT_BITS + 31 - Math.clz32(right) : 31 - Math.clz32(left)] as Int32Array;
