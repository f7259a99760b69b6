import { unwrap } from '@crosscade/core/kernel';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { MOST_LIST_BYTES, openListFile, readWordList, WRONG_ENCODING } from './index.ts';

const read = async (...given) => unwrap(readWordList(unwrap(await openListFile(...given)).text));
const pairs = ({ words }) => words.map(({ text, clue }) => [text, clue]);
const workbook = (sheets) => writeWorkbook(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();

test('a byte order mark settles the encoding, whatever is named', async () => {
  const marked = (encoding) => Buffer.from('\uFEFFkaşık', encoding);
  for (const bytes of [marked('utf8'), marked('utf16le'), marked('utf16le').swap16()])
    expect(pairs(await read(bytes, 'windows-1251'))).toEqual([['kaşık', null]]);
});

test.each([
  ['windows-1254', [0x6b, 0x61, 0xfe, 0xfd, 0x6b], 'kaşık'],
  ['windows-1251', [0xb8, 0xe6], 'ёж'],
  ['macintosh', [0x8e, 0x74, 0x8e], 'été'],
  ['shift_jis', [0x82, 0xcb, 0x82, 0xb1], 'ねこ'],
  ['utf-16le', [0x6f, 0, 0x78, 0], 'ox'],
])('a file in %s is refused with the remedies, and read once that is named', async (encoding, bytes, word) => {
  const reason = expect.stringMatching(/not UTF-8.*workbook.*"CSV UTF-8".*paste.*encoding/);
  expect(await openListFile(Uint8Array.from(bytes))).toEqual({ ok: false, code: WRONG_ENCODING, reason });
  expect(pairs(await read(Uint8Array.from(bytes), encoding))).toEqual([[word, null]]);
});

test('a workbook gives its first sheet with words, by the numbers of its rows', async () => {
  const rows = [
    ['Semana 3'],
    [],
    ['Spanish', 'English'],
    ['año', 'a "year", or\ntwelve months'],
    [7, 'seven'],
    [true, 'yes'],
  ];
  const bytes = await workbook({ Marks: [[1, 2]], Words: rows, More: [['otter']] });
  const list = await read(bytes);
  expect(list).toMatchObject({ title: 'Semana 3', language: 'es', skipped: [{ line: 1 }, { line: 5 }] });
  expect(pairs(list)).toEqual([
    ['año', 'a "year", or twelve months'],
    ['true', 'yes'],
  ]);
  expect((await openListFile(bytes)).value.remark).toBe('Only the sheet "Words" is read, of 3.');
});

test("a comma in a workbook's only column parts nothing", async () => {
  expect(pairs(await read(await workbook({ A: [['ready, steady'], ['go']] })))).toEqual([
    ['ready, steady', null],
    ['go', null],
  ]);
});

test('a small workbook that would unpack or spread beyond the limit is refused', async () => {
  const parts = unzipSync(await workbook({ A: [['cat']] }));
  const SHEET = 'xl/worksheets/sheet1.xml';
  const withSheet = async (xml) =>
    (await openListFile(zipSync({ ...parts, [SHEET]: strToU8(xml) }, { level: 1 }))).reason;
  const sheet = strFromU8(parts[SHEET]);
  expect(await withSheet(sheet + ' '.repeat(MOST_LIST_BYTES))).toMatch('Unpacked');
  expect(await withSheet(sheet.replace('r="A1"', 'r="XFD900000"').replace('r="1"', 'r="900000"'))).toMatch('spreads');
  expect((await openListFile(zipSync(parts).subarray(0, 400))).reason).toMatch('damaged');
});

test('KVTML gives its title, its language, and a comment or else a translation as the clue', async () => {
  const entry = (inside) =>
    `<kvtml version="2.0"><information><title>Küche</title></information><identifiers><identifier id="0"><locale>de_DE</locale></identifier></identifiers>
    <entries><entry id="0"><translation id="0"><text>Salz &amp; Öl</text>${inside}</translation><translation id="1"><text>salt</text></translation></entry></entries>
    <lessons><container><entry id="0"/></container></lessons></kvtml>`;
  const list = await read(strToU8(entry('<comment>Würzt</comment>')));
  expect([list.title, list.language, pairs(list), list.skipped]).toEqual(['Küche', 'de', [['Salz & Öl', 'Würzt']], []]);
  expect(pairs(await read(strToU8(entry(''))))).toEqual([['Salz & Öl', 'salt']]);
  expect(await read(strToU8('<kvtml title="Old"><e><o l="fr">lait</o><t>milk</t></e></kvtml>'))).toMatchObject({
    title: 'Old',
    language: 'fr',
  });
  expect((await openListFile(strToU8(entry('').slice(0, 250)))).reason).toMatch('cut short');
});

test.each([
  ['Word document', zipSync({ 'word/document.xml': strToU8('') })],
  ['OpenDocument', zipSync({ 'content.xml': strToU8('') })],
  ['Anki package', zipSync({ 'collection.anki2': strToU8('') })],
  ['zip archive', zipSync({ 'words.txt': strToU8('cat') })],
  ['.xls', Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0)],
  ['PDF', strToU8('%PDF-1.7')],
  ['picture', Uint8Array.of(0xff, 0xd8, 0xff, 0xe0)],
])('a refusal names a %s, and says what to do', async (name, bytes) => {
  expect((await openListFile(bytes)).reason).toMatch(new RegExp(`${name}.*not a word list: \\w`));
});
