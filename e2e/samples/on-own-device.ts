import { join } from 'node:path';
import { expect } from 'vitest';
import { fileStorage } from '../../apps/tui/src/platform/file-storage.ts';
import { keepFigure, ownFigureOf } from '../../packages/client/src/games/tangram/index.ts';
import { DocumentStore, keepList } from '../../packages/client/src/index.ts';
import { unwrap } from '../../packages/core/src/kernel/index.ts';
import { SOLUTIONS } from '../../packages/core/src/testing/index.ts';
import { crosscade } from '../processes.ts';

const CELLS = [...'ABCDEF'].flatMap((column) => [1, 2, 3, 4, 5, 6].map((row) => column + row));

const ROUNDS = {
  fourinarow: [['play', 'fourinarow', '--two-players', '--first', 'me', '--name', 'Gus'], [...'1212121']],
  salvo: [
    ['play', 'battleship', '--size', '6', '--salvo', '--level', 'hard', '--seed', '1'],
    ['random', 'ready', ...CELLS],
  ],
};

/** Gus plays Four in a Row, Salvo and a daily puzzle, keeps a figure and a list, and exports it all. */
export async function playOnOwnDevice(home, made) {
  async function run(args, lines = []) {
    const { code, stdout } = await crosscade(args, { home, input: lines.map((line) => `${line}\n`).join('') }).ended;
    expect(code).toBe(0);
    return stdout;
  }
  for (const [name, [args, lines]] of Object.entries(ROUNDS)) {
    expect(await run(args, lines)).toMatch(/^Result: (won|lost)/m);
    await run(['replay', '--export', join(made, 'replays', `${name}.json`)]);
  }
  const guesses = [...'eaoirtnslcdhmpubgkwfyvzxjq'];
  expect(await run(['daily', 'hangman', '--date', '2026-12-01'], guesses)).toMatch(/^Result: (won|lost)/m);
  const documents = new DocumentStore(fileStorage(join(home, 'player')));
  unwrap(await keepFigure(documents, unwrap(ownFigureOf('my house', Object.values(SOLUTIONS)[0]))));
  await keepList(documents, { title: 'Week 1', text: 'otter\nheron' });
  await run(['export', join(made, 'export.json')]);
}
