import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const DIST = join(import.meta.dirname, '../apps/tui/dist');

const codeOf = (file) => readFileSync(join(DIST, file), 'utf8');

test("the terminal's menu loads no game's rules", () => {
  const files = readdirSync(DIST).filter((file) => file.endsWith('.js'));
  const loaded = new Set(['main.js', ...files.filter((file) => codeOf(file).includes('function menuScreen('))]);
  for (const file of loaded) {
    for (const [, imported] of codeOf(file).matchAll(/^import (?:[^(]*? from )?"\.\/([^"]+)";$/gm))
      loaded.add(imported);
  }
  const withRules = files.filter((file) => /rulesVersion: \d/.test(codeOf(file)));
  expect([withRules.length > 0, loaded.size > 2]).toEqual([true, true]);
  expect(withRules.filter((file) => loaded.has(file))).toEqual([]);
});
