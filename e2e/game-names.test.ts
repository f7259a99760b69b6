import { join } from 'node:path';
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import ts from 'typescript-eslint';
import { ROOT } from './processes.ts';

// The files are made up, so the compiler has no types for them.
const eslint = new ESLint({ cwd: ROOT, overrideConfig: ts.configs.disableTypeChecked });

async function breaches(file, source) {
  const [{ messages, fatalErrorCount }] = await eslint.lintText(source, { filePath: join(ROOT, file) });
  expect(fatalErrorCount).toBe(0);
  return messages.filter(({ ruleId }) => ruleId === 'crosscade/game-names').length;
}

test.each([
  ['apps/tui/src/screens/new.ts', "export const slow = (game: string): boolean => game === 'tangram';"],
  ['apps/tui/src/screens/new.ts', "import '../games/hangman/board.ts';"],
  ['apps/lounge/src/new.ts', 'export const TIC_TAC_TOE = 1;'],
  ['apps/web/src/screens/New.svelte', '<p>Play Tic-tac-toe</p>'],
  ['packages/core/src/client/games/hangman/new.ts', 'export const other = /battleship/;'],
])("a game's name in %s fails the lint: %s", async (file, source) => {
  expect(await breaches(file, source)).toBe(1);
});

test.each([
  ['packages/ai/src/games/tangram/new.ts', "export const game = 'tangram';"],
  ['apps/web/src/games/registry.ts', "export { tangram } from './tangram/index.ts';"],
  ['apps/tui/src/screens/new.test.ts', "export const game = 'tangram';"],
  ['apps/tui/src/screens/new.ts', '// Such as tangram.\nexport {};'],
])('it may stand in %s: %s', async (file, source) => {
  expect(await breaches(file, source)).toBe(0);
});
