import { truncateSync } from 'node:fs';
import { dirname } from 'node:path';
import { MOST_LIST_BYTES } from '@crosscade/client/word-list';
import { expect, test } from 'vitest';
import { piped } from '../../testing/command.ts';
import { wordFile as fileOf } from '../../testing/hangman.ts';

const LIST = 'Word,Clue\r\nIce cream,Cold\r\n123,\r\nfox,\r\nb\x1b[2Jad,\r\n';

test('a list is shown with its clues and what was skipped', async () => {
  expect((await piped(`words ${fileOf(LIST)}`)).output).toBe(
    'Ice cream  (clue: Cold)\nfox\nSkipped on line 3: no letters.\nSkipped on line 5: a control character.\n' +
      'Title: mine\nLanguage: English (en)\nHeader: line 1\n2 words read, 2 skipped.\n',
  );
  expect(JSON.parse((await piped(`words ${fileOf('fox\n7')} --json`)).output)).toEqual({
    title: null,
    language: 'en',
    header: [],
    remarks: [],
    words: [{ text: 'fox', clue: null }],
    skipped: [{ line: 2, reason: 'no letters' }],
  });
});

test('flags name the encoding, the language and the columns, and the locale stands in for the language', async () => {
  const path = fileOf(Buffer.from('spoon;ka\xfe\xfdk\nrain;ya\xf0mur', 'latin1'));
  const json = async (flags, env) =>
    JSON.parse((await piped(`words ${path} --json --encoding windows-1254 ${flags}`, [], { env })).output);
  expect((await piped(`words ${path}`)).errors).toMatch(/not UTF-8.*--encoding/);
  expect((await piped(`words ${path} --encoding klingon`)).errors).toMatch('no encoding "klingon"');
  expect(await json('--columns 2,1 --header --language Turkish')).toMatchObject({
    language: 'tr',
    words: [{ text: 'yağmur', clue: 'rain' }],
  });
  expect((await json('', { LANG: 'tr_TR.UTF-8' })).language).toBe('tr');
});

function oversized() {
  const path = fileOf('');
  truncateSync(path, MOST_LIST_BYTES + 1);
  return path;
}

test.each([
  ['missing', () => `${fileOf('')}.gone`, 'There is no file'],
  ['a folder', () => dirname(fileOf('')), 'is a folder'],
  ['empty', () => fileOf(''), 'empty'],
  ['too large', oversized, '10 MiB'],
])('a file that is %s gets one sentence', async (_what, path, cause) => {
  const { exitCode, errors, output } = await piped(`words ${path()}`);
  expect([await exitCode, output]).toEqual([1, '']);
  expect(errors).toMatch(/^[^\n]+\.\n$/);
  expect(errors).toContain(cause);
});
