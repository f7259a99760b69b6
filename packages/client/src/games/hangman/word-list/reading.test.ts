import { houseWordsSchema } from '@crosscade/core/games';
import { THEMES, wordsOf } from '@crosscade/core/games/hangman';
import { unwrap } from '@crosscade/core/kernel';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOST_LIST_BYTES, previewOf, readWordList } from './index.ts';

const read = (input, ...given) => unwrap(readWordList(input, ...given));
const texts = (input) => read(input).words.map(({ text }) => text);
const pairs = (input) => read(input).words.map(({ text, clue }) => [text, clue]);
const lowered = (words) => words.map(([text, clue]) => [text.toLowerCase(), clue]);
const skips = (input) => read(input).skipped.map(({ line, reason }) => ({ line, reason }));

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
  'Pets:\ncat\nice cream\n\nFarm yard:\nfox\nhen',
  'Pets\ncat\nice cream\n\nFarm\nfox\nhen',
  'FLUFFY\ncat\nice cream\nOTHERS\nfox\nhen',
  'Pets\n----\ncat\nice cream\n\nFarm\n----\nfox\nhen',
  '[Pets]\ncat\nice cream\n[Farm]\nfox\nhen',
  'I. Easy\ncat\nice cream\nII. Hard\nfox\nhen',
  '1. Easy\ncat\nice cream\n2. Hard\nfox\nhen',
  '1. Easy\na) cat\nb) ice cream\n2. Hard\na) fox\nb) hen',
  'Spelling\ncat\nice cream\n\nChallenge words\nfox\nhen',
  'List 1\tList 2\ncat\tice cream\nfox\then',
  'Week 1\ncat\nice cream\nWeek 2\nfox\nhen',
  'Easy\n1. cat\n2. ice cream\nHard\n1. fox\n2. hen',
  '1. Easy\n- cat\n- ice cream\n2. Hard\n- fox\n- hen',
  '1. Easy:\ncat\nice cream\n2. Hard:\nfox\nhen',
  'Pets: cat, ice cream, fox\nFarm: hen, cat, fox',
  'Name: ________\nDate: ________\n\ncat\nice cream\nfox\nhen',
  'Lernwörter Woche 3\nCat\nIce cream\nFox\nHen',
  'Spelling List - Week 5\ncat\nice cream\nfox\nhen',
  'Spelling Words: Week 5\ncat, ice cream, fox, hen',
  'Spelling, week 5\ncat\nice cream\nfox\nhen',
  '1. cat      2. ice cream\n3. fox      4. hen',
  '1. cat 2. ice cream 3. fox 4. hen',
  'cat 2310\nice cream 1200\nfox 900\nhen 12',
  'cat、ice cream、fox、hen',
  'cat, ice cream, fox, hen.',
  '"cat"\n"ice cream"\n"fox"\n"hen"',
  'cat\t\nice cream\t\nfox\t\nhen\t',
  'cat;\nice cream;\nfox;\nhen;',
  'Animal,Length\ncat,3\nice cream,8\nfox,3\nhen,3',
  'No.,Animal\n1,cat\n2,ice cream\n3,fox\n4,hen',
  'Word,Length\ncat,3\nice cream,8\nfox,3\nhen,3',
])('%j is the same four words', (list) => {
  expect(lowered(pairs(list))).toEqual(['cat', 'ice cream', 'fox', 'hen'].map((text) => [text, null]));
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
  'cat=Small, and purrs\nfox = Sly',
  'cat- Small, and purrs\nfox -Sly',
  'cat (Small, and purrs)\nfox [Sly]',
  'cat     Small, and purrs\nfox     Sly',
  'Spelling Words: Week 5\ncat - Small, and purrs\nfox - Sly',
  'Tiere: Herbst\ncat - Small, and purrs\nfox - Sly',
  'Tier;Hinweis\ncat;Small, and purrs\nfox;Sly',
  'cat / Small, and purrs\nfox–Sly',
  'Word - Meaning\ncat - Small, and purrs\nfox - Sly',
  'cat - Small, and purrs\t\nfox - Sly\t',
  'cat\tSmall, and purrs;fox\tSly',
  'cat,Small, and purrs;fox,Sly;',
  'English;German;French\ncat;Small, and purrs;a\nfox;Sly;b',
  'Word,Part of speech,Definition\ncat,noun,"Small, and purrs"\nfox,noun,Sly',
  'Word,Clue\ncat,"Small, and purrs"\n\nWord,Clue\nfox,Sly',
  'Word;Clue\nPets:;\ncat;Small, and purrs\nUnit 2;\nfox;Sly',
  '<b>cat</b>\tSmall,<br>and purrs\nfox&nbsp;[sound:fox.mp3]\t<div>Sly</div>',
  '#separator:Semicolon\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n"#a;b";Pets;cat;"Small,&#32;and purrs";x\n-b1;Pets;<i>fox</i>;Sly;x',
])('%j is the same words and clues', (list) => {
  expect(lowered(pairs(list))).toEqual([
    ['cat', 'Small, and purrs'],
    ['fox', 'Sly'],
  ]);
});

test.each([
  [['7 up', '101 dalmatians', 't. rex', '3-d']],
  [['answer', 'clue', 'word', 'name']],
  [['cat', 'word', 'dog']],
  [['Wednesday', 'friend', 'well-known', 'friend(s)']],
  [['English', 'French', 'German']],
  [['İğne', 'KIRMIZI', 'die Straße', 'น้ำ', 'می\u200cروم', 'ශ්\u200dරී']],
  [['ice cream', 'hot dog', 'jam']],
])('%j only looks as if it had numbers or a header', (words) => {
  expect(texts(words.join('\n'))).toEqual(words);
  expect(texts([...words, 'fox'].join(','))).toEqual([...words, 'fox']);
});

test('a clue keeps its commas even without quotes', () => {
  expect(pairs('cat,a small, furry pet\nfox,it is sly')[0]).toEqual(['cat', 'a small, furry pet']);
});

test('two columns of single words are words and clues, with a remark where they could be more words', () => {
  expect(texts('cat,pet\ndog,pet\nfox,wild\nelk,wild')).toEqual(['cat', 'dog', 'fox', 'elk']);
  const { words, remarks } = unwrap(previewOf({ text: 'cat,pet\nrose,flower', name: '' }, 'en'));
  expect([words.length, remarks]).toEqual([2, [expect.stringContaining('could be more words')]]);
});

test.each([
  'book;Buch\npage;Seite\nword;Wort\nline;Zeile',
  'word;Wort\nbook;Buch\npage;Seite\nline;Zeile',
  'name;Name\nbook;Buch\npage;Seite\nline;Zeile',
  'book;Buch\npage;Seite\nanswer;question\nline;Zeile',
  'question - you ask it\nstation - trains stop here\nnation - a country\nmotion - movement',
  'word - a unit\nclue - a hint\nnation - a country\nmotion - movement',
  'vocabulary - the words you know\nstation - trains stop here\nnation - a country\nmotion - movement',
  'Spanish;español\nFrench;francés\nGerman;alemán\nGreek;griego',
])('%j has no header and no title', (list) => {
  expect(pairs(list)).toEqual(list.split('\n').map((line) => line.split(/;| - /)));
});

test.each([
  'Spelling Words: Week 5',
  'Spelling Words: Animals',
  'Vocabulary - Animals',
  'Spelling words',
  'Unit 4: At the zoo',
  'Vocabulario: Semana 5',
])('%j is a title', (title) => {
  const list = read(`${title}\ncat - it purrs\nfox - it is sly`);
  expect([list.title, list.header, list.words.map(({ clue }) => clue)]).toEqual([title, [], ['it purrs', 'it is sly']]);
});

test('a language that does not write the letters of a list is pointed out', () => {
  const remarks = (locale) => unwrap(previewOf({ text: 'kaşık\nyağmur\nelma', name: '' }, locale)).remarks;
  expect([remarks('en'), remarks('tr')]).toEqual([['English does not write ş ı ğ: check the language.'], []]);
});

test('a list may have clues for only some words, and keeps its title', () => {
  const list = read('Spelling List - Week 5\nbecause- for the reason that\nfriend\nwell-known');
  expect([list.title, list.words.map(({ clue }) => clue)]).toEqual([
    'Spelling List - Week 5',
    ['for the reason that', null, null],
  ]);
  expect(read('Week 5\ncat\nfox\n\nChallenge words\nrhythm').title).toBe('Week 5');
  expect(read('Week 5\ncat\nfox\n\nWeek 6\nrhythm').title).toBeNull();
  expect(read('Birds:\nrobin\nheron\n\nTrees:\nwillow\nbirch').title).toBeNull();
  expect(pairs('#html:true\nA {{c1::heron::bird}} wades\t')).toEqual([['heron', 'A ___ wades']]);
});

test.each([
  ['Spanish;English\nqueso;cheese\nleche;milk', {}, 'en', 'es'],
  ['Spanish;English\nqueso;cheese\nleche;milk', { words: 1, clues: 0 }, 'de', 'en'],
  ['Clue,Word (Deutsch)\ncheese,Käse', {}, 'en', 'de'],
  ['한국어,영어\n바다,sea', { words: 1, clues: 0 }, 'de', 'en'],
  ['fr\ten\nlait\tmilk', {}, 'en', 'fr'],
  ['Spanish words, week 3\nqueso\nleche', {}, 'en', 'es'],
  ['Spanish;English\nqueso;cheese', { language: 'pt' }, 'en', 'pt'],
  ['queso\nleche', {}, 'es-MX', 'es'],
  ['чайка\nёжик', {}, 'es-MX', 'ru'],
])('%j with %j, for a user in %s, is in %s', (list, choices, locale, language) => {
  expect(read(list, choices, locale).language).toBe(language);
});

test('every line that is not blank is a word, a header, or skipped', () => {
  const odd = [
    '',
    '# note',
    '---',
    'Birds:',
    'word;clue',
    'Week 3',
    '12',
    'owl',
    'owl;hoots',
    ';lonely',
    '1. Title',
    'sep=;',
    'Spanish;English',
  ];
  const line = fc.oneof(fc.constantFrom(...odd), fc.constantFrom('@', '@;a clue', '@ - a clue', '- @', '@ (a note)'));
  fc.assert(
    fc.property(fc.array(line, { maxLength: 12 }), (forms) => {
      const lines = forms.map((form, index) => form.replace('@', `w${'abcdefghijkl'[index]}x`));
      const list = readWordList(lines.join('\n'));
      if (!list.ok) return;
      const { words, skipped, header } = list.value;
      const told = [...header, ...skipped.map((skip) => skip.line)];
      const lost = lines.filter(
        (text, at) => text && !told.includes(at + 1) && !words.some((word) => text.includes(word.text)),
      );
      expect(lost).toEqual([]);
    }),
    { seed: 1, numRuns: 1_000 },
  );
});

test("the preview's choices settle the header and the columns, and it names a column that is left out", () => {
  const text = 'Tier;Art;Farbe\nHund;Haustier;Braun\nWolf;Wildtier;Grau';
  const previewed = (choices) => unwrap(previewOf({ text, name: 'file', choices }, 'de'));
  const pick = (choices, label, option) =>
    previewed(choices)
      .fields.find((field) => field.label === label)
      .options.find((shown) => shown.label === option).result;
  const headed = pick({}, 'First row', 'A header');
  const picked = pick(pick(headed, 'Words in', '1: Tier'), 'Clues in', '3: Farbe');
  expect(previewed(picked)).toMatchObject({
    title: 'file',
    words: [
      { text: 'Hund', clue: 'Braun' },
      { text: 'Wolf', clue: 'Grau' },
    ],
    remarks: ['Not used: column 2: Art.'],
  });
  expect(previewed(previewed(picked).swapped).words[0]).toEqual({ text: 'Braun', clue: 'Hund' });
  expect(read('Apollo 11\nrocket\nmoon', { titled: false }).words).toHaveLength(3);
  expect(read('word,clue\ncat,it purrs', { header: false }).words).toHaveLength(2);
});

test('what cannot be played is skipped by its line, and an open quote spoils no other line', () => {
  expect(skips(`word,clue\ncat,"two\nlines"\n123,x\n${'a'.repeat(41)},\n,lonely\nb\x1bc,`)).toEqual([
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
  ['3\nlantern/SM\nmeadow/MS\nquickly', 'Hunspell'],
  ['["cat"]', 'JSON'],
  ['<?xml version="1.0"?><a/>', 'XML'],
])('%j is refused', (input, cause) => expect(readWordList(input).reason).toContain(cause));

test('a list over the limit is refused', () => {
  expect(readWordList('a'.repeat(MOST_LIST_BYTES + 1)).reason).toContain('10 MiB');
  expect(readWordList('1\n'.repeat(2_600_000)).reason).toContain('2,500,000 lines');
  expect(readWordList('1\n'.repeat(200_001)).reason).toContain('More than 200,000');
});

test('any input gives a refusal, or words that the rules accept as they are', () => {
  const bits = fc.constantFrom(...',;\t"\n\r -:1.#é\x1b', 'word', 'clue', 'cat', 'sep=', ' - ', 'a b c');
  const inputs = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: bits, maxLength: 40, size: 'max' }));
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
      (words, form, typed, ending) => {
        expect(texts(form(words.map(typed)).join(ending))).toEqual(words.map((text) => typed(text).trim()));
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
  expect(list.skipped).toMatchObject([{ line: 3 * words.length, reason: 'no letters' }]);
});

test.each(['10² in m², or № 5', '👩\u200d🔧 with a ❤\ufe0f'])('the clue "%s" stays as it is written', (clue) => {
  expect(pairs(`word\tclue\ncat\t ${clue}\u200b`)).toEqual([['cat', clue]]);
});

test.each([
  ['cat/Katze\ndog/Hund', 'cat/Katze'],
  ['because\nfriend\nisland\n\nTest on Friday!', 'Test on Friday!'],
  ['otter\nIt swims in rivers.\nbadger\nIt digs a sett.', 'It swims in rivers.'],
  ['ice cream\nhot dog\nsoup', undefined],
])('in %j, a line that may be no word is pointed out', (text, odd) => {
  const { remarks } = unwrap(previewOf({ text, name: '' }, 'en'));
  expect(remarks.map((remark) => /^"(.*?)"/.exec(remark)?.[1])).toEqual(odd ? [odd] : []);
});
