import { expect, test } from 'vitest';
import { decode } from './input.ts';
import { pathOf } from './typed-path.ts';

const keysOf = (text) => decode(text).inputs.map((input) => input.key ?? input.type);

test('keys and mouse reports that arrive together all count, in order', () => {
  expect(decode('a\x1b[<0;5;3M\x1b[<32;300;3M\x1b[<0;300;3m\r').inputs).toEqual([
    { type: 'key', key: 'a' },
    { type: 'press', x: 4, y: 2 },
    { type: 'drag', x: 299, y: 2 },
    { type: 'release', x: 299, y: 2 },
    { type: 'key', key: 'enter' },
  ]);
});

test('arrows read the same in either keypad mode, and with a modifier', () => {
  expect(keysOf('\x1b[A\x1bOA\x1b[1;5A\x1b[Z')).toEqual(['up', 'up', 'up', 'backtab']);
});

test('a key with no meaning here types nothing: F5, F1, Ctrl+R, the middle button, an old mouse report', () => {
  expect(keysOf('\x1b[15~\x1bOP\x1b[[A\x12\x1b[<1;1;1M\x1b[M !!')).toEqual([]);
});

test('a right click in the middle of a drag does not release it', () => {
  expect(keysOf('\x1b[<0;1;1M\x1b[<2;1;1M\x1b[<2;1;1m\x1b[<0;1;1m')).toEqual(['press', 'right-press', 'release']);
});

test('a sequence that is cut in two waits for its end', () => {
  const { inputs, rest } = decode('x\x1b[<0;1');
  expect(inputs).toHaveLength(1);
  expect(keysOf(`${rest}2;4M`)).toEqual(['press']);
});

test('Esc counts at once, and CRLF is one Enter', () => {
  expect(keysOf('é😀\r\n\x1b')).toEqual(['é', '😀', 'enter', 'escape']);
});

test('a paste is one input, however it is cut up, and Alt with a key is none', () => {
  const { inputs, rest } = decode('a\x1bb\x1b\x7f\x1b[200~one\rtwo\x1b[20');
  expect(inputs).toEqual([{ type: 'key', key: 'a' }]);
  expect(decode(`${rest}1~z`).inputs).toEqual([
    { type: 'paste', text: 'one\rtwo' },
    { type: 'key', key: 'z' },
  ]);
  expect(keysOf('\x1b[200~no end\x03')).toEqual(['interrupt']);
});

test.each([
  String.raw`/a/Bo\'s\ list `,
  String.raw`'/a/Bo'\''s list'`,
  `"/a/Bo's list"`,
  "file:///a/Bo's%20list",
  "/a/Bo's list",
])('the dropped file %s is found', (typed) => {
  expect(pathOf(typed, {})).toBe("/a/Bo's list");
});
