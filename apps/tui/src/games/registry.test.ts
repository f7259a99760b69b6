import { catalog, GAME_IDS } from '@crosscade/client';
import { expect, test } from 'vitest';
import { piped } from '../testing/command.ts';
import { terminalGames } from './registry.ts';

test.each(GAME_IDS)("the terminal has a screen for each page of %s's manifest, and for no other", (game) => {
  expect(Object.keys(terminalGames[game].pages ?? {})).toEqual((catalog[game].pages ?? []).map(({ id }) => id));
});

test("plain mode's menu lists a game's options, and takes them after its name", async () => {
  const { output } = await piped('', ['options battleship', 'battleship hard, quick, best of 3']);
  expect(output).toMatch(
    /Rules: Classic, Quick, Salvo\.[^]*Computer \(Hard\)\. Quick rules, A hit shoots again, Best of 3/,
  );
});
