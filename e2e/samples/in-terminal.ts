import { join } from 'node:path';
import { expect } from 'vitest';
import { fileStorage } from '../../apps/tui/src/platform/file-storage.ts';
import { DocumentStore, unfinishedMatches } from '../../packages/client/src/index.ts';
import { keysFor } from '../../packages/client/src/testing/tangram-keys.ts';
import { gallery } from '../../packages/core/src/games/tangram/index.ts';
import { crosscade } from '../processes.ts';
import { terminal } from '../terminal.ts';

const FLEET = [1, 3, 5, 7, 9].map((row) => `A${row} across`);
const SHIPS = [5, 4, 3, 3, 2].flatMap((length, ship) =>
  [...'ABCDE'.slice(0, length)].map((column) => column + (2 * ship + 1)),
);
const WATER = [2, 4].flatMap((row) => [...'ABCDEFGH'].map((column) => column + row));

const LINES = {
  tictactoe: ['1', '4', '2', '5', '3'],
  battleship: [
    ...FLEET,
    'ready',
    ...FLEET,
    'ready',
    ...SHIPS.flatMap((cell, turn) => [cell, ...WATER.slice(turn, turn + 1)]),
  ],
};

/** Ann finishes a round of each game and exports it, changes a setting, visits the lounge, and breaks off a match. */
export async function playInTerminal(home, loungeUrl, replays) {
  async function run(args, lines = []) {
    const { stdout } = await crosscade(args, { home, input: lines.map((line) => `${line}\n`).join('') }).ended;
    return stdout;
  }
  const keep = (game) => run(['replay', '--export', join(replays, `${game}.json`)]);

  for (const [game, lines] of Object.entries(LINES)) {
    expect(await run(['play', game, '--two-players', '--first', 'me', '--name', 'Ann'], lines)).toMatch(/^Result: /m);
    await keep(game);
  }
  expect(
    await run(['play', 'hangman', '--theme', 'animals', '--seed', '1'], [...'eaoirtnslcdhmpubgkwfyvzxjq']),
  ).toMatch(/^Result: /m);
  await keep('hangman');

  const [figure] = gallery();
  const screen = terminal(['play', 'tangram', '--figure', figure.name], { home });
  await screen.shows(new RegExp(figure.name, 'i'));
  for (const key of keysFor(figure)) screen.type(key === '\n' ? '\r' : key);
  await screen.shows(/You solved/);
  screen.press('C-c');
  await screen.shows(/exit \d/);
  await keep('tangram');

  await run(['--plain'], ['settings drawing balloons', `join ${loungeUrl}`]);
  await run(['--plain'], ['tictactoe hard', '5']);

  const last = terminal(['play', 'tictactoe', '--two-players', '--first', 'me'], { home });
  await last.shows(/Ann/);
  last.enter('5');
  const documents = new DocumentStore(fileStorage(join(home, 'player')));
  await expect.poll(async () => JSON.stringify(await unfinishedMatches(documents))).toMatch('"cell":5');
  last.press('C-c');
  await last.shows(/exit \d/);
}
