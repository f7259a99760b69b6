import { houseWordsSchema } from '@crosscade/core/games';
import { THEMES, wordsOf } from '@crosscade/core/games/hangman';
import { unwrap } from '@crosscade/core/kernel';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOST_LIST_BYTES, readWordList } from './index.ts';

const read = (input) => unwrap(readWordList(input));
const texts = (input) => read(input).words.map(({ text }) => text);
const pairs = (input) => read(input).words.map(({ text, clue }) => [text, clue]);

test.each([
  '\uFEFFcat\r\n\r\nice cream\r\n  FOX \r\nhen\r\ncat',
  'Cat\n\nice cream\nfox\nhen',
  '```text\n**cat**\nice cream\nfox\nhen\n```',
  '| Word |\n| --- |\n| cat |\n| ice cream |\n| fox |\n| hen |',
  'cat, ice cream, fox, hen',
  'Farm Animals\n\nCat\nIce cream\nFox\nHen',
  'Animals\nWord\nCat\nIce cream\nFox\nHen',
  'cat, ice cream,\nfox, hen',
  'cat, ice cream, fox\nhen',
  'cat\nice cream, fox\nhen',
  'cat;ice cream;fox;hen',
  '"cat", "ice cream", "fox", "hen"',
  '1. cat, 2. ice cream, 3. fox, 4. hen',
  '1 cat\n2 ice cream\n3 fox\n4 hen',
  'a) cat\nb) ice cream\nc) fox\nd) hen',
  'Animals\n- cat\n- ice cream\n- fox\n- hen',
  'Animals\n\ncat\nice cream\nfox\nhen',
  'Animals\ncat, ice cream, fox, hen',
  'Animals: cat, ice cream, fox, hen',
  'Week 3 spelling words\nCat\nIce cream\nFox\nHen',
  'My animals\nWord\ncat\nice cream\nfox\nhen',
  'Words:\ncat, ice cream, fox, hen',
  '# Animals\ncat\nice cream\nfox\nhen',
  ',cat,\n,,\n,ice cream,\n,fox,\n,hen,',
  'No.,Animal\n1,cat\n2,ice cream\n3,fox\n4,hen',
  'Word,Length\ncat,3\nice cream,8\nfox,3\nhen,3',
])('%j is the same four words', (list) => {
  expect(pairs(list)).toEqual(['cat', 'ice cream', 'fox', 'hen'].map((text) => [text, null]));
});

test.each([
  'word,clue\ncat,"Small, and purrs"\nfox,Sly',
  'cat, "Small, and purrs"\nfox, Sly',
  'cat;Small, and purrs\nfox;Sly',
  'sep=;\nPets, week 2;\n;\nHint;Answer\nSmall, and purrs;Cat\nSly;Fox',
  '#\tWord\t\tClue\n1\tcat\t\tSmall, and purrs\n2\tfox\t\tSly',
  'Animal,Clue\ncat,"Small,\nand purrs"\nfox,Sly',
  '"Small, and purrs",cat\nSly,fox',
  '1. cat - Small, and purrs\n2. fox – Sly',
  'cat: Small, and purrs\nfox: Sly',
])('%j is the same words and clues', (list) => {
  expect(pairs(list)).toEqual([
    ['cat', 'Small, and purrs'],
    ['fox', 'Sly'],
  ]);
});

test.each([
  [['7 up', '101 dalmatians', 't. rex', '3-d']],
  [['answer', 'clue', 'word', 'name']],
  [['cat', 'word', 'dog']],
  [['ice cream', 'hot dog', 'jam']],
])('%j only looks as if it had numbers or a header', (words) => {
  expect(texts(words.join('\n'))).toEqual(words);
  expect(texts([...words, 'fox'].join(','))).toEqual([...words, 'fox']);
});

test('a clue keeps its commas even without quotes', () => {
  expect(pairs('cat,a small, furry pet\nfox,it is sly')[0]).toEqual(['cat', 'a small, furry pet']);
});

test('two columns of single words are judged by what they hold, and refused if that shows nothing', () => {
  expect(texts('cat,pet\ndog,pet\nfox,wild\nelk,wild')).toEqual(['cat', 'dog', 'fox', 'elk']);
  expect(texts('ant,bee\ncat,dog\nelk,fox')).toHaveLength(6);
  expect(readWordList('\ncat,pet\nrose,flower').reason).toMatch(/line 2, "pet" is ambiguous.*"word,clue"/);
});

test('what cannot be played is skipped by its line, and an open quote spoils no other line', () => {
  expect(read(`word,clue\ncat,"two\nlines"\n123,x\n${'a'.repeat(41)},\n,lonely\nb\x1bc,`).skipped).toEqual([
    { line: 4, reason: 'no letters' },
    { line: 5, reason: 'more than 40 characters' },
    { line: 6, reason: 'a clue but no word' },
    { line: 7, reason: 'a control character' },
  ]);
  expect(texts('cat\n"dog\nfox\nhen').slice(2)).toEqual(['fox', 'hen']);
});

test.each([
  ['', 'empty'],
  [' \r\n,,\n', 'empty'],
  ['word,clue\n', 'empty'],
  ['12\n34', 'line 1 has no letters'],
  ['{\\rtf1 cat}', 'rich text'],
  [Uint8Array.of(0x50, 0x4b, 3, 4, 0, 0), 'not a text file'],
])('%j is refused', (input, cause) => expect(readWordList(input).reason).toContain(cause));

test('a list over the limit is refused', () => {
  expect(readWordList(new Uint8Array(MOST_LIST_BYTES + 1)).reason).toContain('10 MiB');
});

test('any input gives a refusal, or words that the rules accept as they are', () => {
  const bits = fc.constantFrom(...',;\t"\n\r -:1.#é\x1b', 'word', 'clue', 'cat', 'sep=', ' - ', 'a b c');
  const inputs = fc.oneof(
    fc.uint8Array(),
    fc.string({ unit: 'binary' }),
    fc.string({ unit: bits, maxLength: 40, size: 'max' }),
  );
  fc.assert(
    fc.property(inputs, (input) => {
      const list = readWordList(input);
      if (!list.ok) expect(list.reason).toMatch(/^[^\p{Cc}]+\.$/u);
      else expect(houseWordsSchema.parse(list.value.words)).toEqual(list.value.words);
    }),
    { seed: 1, numRuns: 3_000 },
  );
});

const table = (delimiter, head, row) => (words) => [...head, ...words.map(row)].map((cells) => cells.join(delimiter));

const FORMS = [
  (words) => words,
  (words) => [words.join(', ')],
  (words) => words.map((text, index) => `${index + 1}. ${text}`),
  (words) => ['My list:', ...words.map((text) => `•\t${text}`)],
  (words) => words.map((text) => `${text} - one, or another`),
  ...[',', ';', '\t'].flatMap((delimiter) => [
    table(delimiter, [], (text) => [text, '"a clue, of a kind"']),
    table(delimiter, [], (text, index) => [index + 1, text, '']),
    table(
      delimiter,
      [
        ['Autumn', ''],
        ['Clue', 'Word'],
      ],
      (text) => ['hm', `"${text}"`],
    ),
  ]),
];

const ENCODINGS = [
  (text) => text,
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\uFEFF${text}`),
  (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
  (text) => Buffer.from(text.replaceAll('•', '\x95'), 'latin1'),
];

test('a list gives the same words however it is saved', () => {
  const stock = ['éléphant', 'señor', "o'clock", ...THEMES.flatMap(wordsOf).map(({ text }) => text.toLowerCase())];
  fc.assert(
    fc.property(
      fc.uniqueArray(fc.constantFrom(...stock), { minLength: 2 }),
      fc.constantFrom(...FORMS),
      fc.constantFrom(
        (text) => text,
        (text) => text.toUpperCase(),
        (text) => `  ${text} `,
      ),
      fc.constantFrom('\n', '\r\n', '\r', '\n\n', ' \r\n'),
      fc.constantFrom(...ENCODINGS),
      (words, form, typed, ending, encoded) => {
        expect(texts(encoded(form(words.map(typed)).join(ending)))).toEqual(words);
      },
    ),
    { seed: 1, numRuns: 2_000 },
  );
});

test('a long list is read to its end, with clues that span lines and a stray quote', () => {
  const words = Array.from({ length: 2_500 }, (_, index) => `word${index}`);
  const rows = words.map((text, index) => (index === 7 ? `${text},5" long` : `${text},"one,\ntwo\n""3"""`));
  const list = read(['word,clue', ...rows, '42,no word'].join('\n'));
  expect(list.words).toEqual(words.map((text, index) => ({ text, clue: index === 7 ? '5" long' : 'one, two "3"' })));
  expect(list.skipped).toEqual([{ line: 3 * words.length, reason: 'no letters' }]);
});

test.each(['10² in m², or № 5', '👩\u200d🔧 with a ❤\ufe0f'])('the clue "%s" stays as it is written', (clue) => {
  expect(pairs(`word\tclue\ncat\t ${clue}\u200b`)).toEqual([['cat', clue]]);
});
