import { expect, test } from 'vitest';
import { describeWith } from '../needs.ts';
import { terminal, tmuxPath } from '../terminal.ts';

describeWith({ tmux: tmuxPath }, 'hangman in plain mode', () => {
  test('a real terminal echoes the guesses, and not the secret', async () => {
    const ann = terminal(['play', 'hangman', '--plain', '--two-players', '--first', 'me', '--name', 'Ann']);
    await ann.shows(/Pass to Player 2/);
    ann.enter('');
    await ann.shows(/is not shown/);
    ann.enter('zebra');
    await ann.shows(/Pass to Ann/);
    ann.enter('');
    await ann.shows(/Word: _ _ _ _ _/);
    ann.enter('walrus');
    await ann.shows(/^walrus *\nAnn guessed "walrus"/m);
    expect(ann.screen()).not.toContain('zebra');
  });
});
