import { expect, test } from 'vitest';
import { describeWith } from './needs.ts';
import { newKey, sshLounge, sshPath } from './ssh.ts';

describeWith({ ssh: sshPath }, 'a visitor over ssh', () => {
  test('has one try at a daily puzzle, which the lounge shows', async () => {
    const [lounge, key] = [await sshLounge(), newKey()];
    const visit = async (command, lines = []) => (await lounge.script('Ann', lines, { key, command })).stdout;
    expect(await visit('daily hangman', ['/resign'])).toContain('Daily word: Not solved.');
    expect(await visit('daily hangman', ['/resign'])).toContain('In practice');
    expect(await visit('daily')).toContain("Today's word in the lounge:\n1. Ann: Not solved.");
  });
});
