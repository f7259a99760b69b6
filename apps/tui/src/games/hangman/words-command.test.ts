import { truncateSync } from 'node:fs';
import { dirname } from 'node:path';
import { MOST_LIST_BYTES } from '@crosscade/client/word-list';
import { expect, test } from 'vitest';
import { piped } from '../../testing/command.ts';
import { figureFile as fileOf } from '../../testing/tangram.ts';

const LIST = 'Word,Clue\r\nIce cream,Cold\r\n123,\r\nfox,\r\nb\x1b[2Jad,\r\n';

test('a list is shown with its clues and what was skipped', async () => {
  expect((await piped(`words ${fileOf(LIST)}`)).output).toBe(
    'ice cream  (clue: Cold)\nfox\nSkipped on line 3: no letters.\nSkipped on line 5: a control character.\n' +
      '2 words read, 2 skipped.\n',
  );
  expect(JSON.parse((await piped(`words ${fileOf('fox\n7')} --json`)).output)).toEqual({
    words: [{ text: 'fox', clue: null }],
    skipped: [{ line: 2, reason: 'no letters' }],
  });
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
