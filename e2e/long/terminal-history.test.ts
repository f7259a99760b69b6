import { expect, test } from 'vitest';
import { crosscade, temporaryFolder } from '../processes.ts';

test('two terminals that finish rounds at once lose none of them', async () => {
  const home = temporaryFolder();
  const rounds = 60;
  const args = ['play', 'tictactoe', '--two-players', '--name', 'Ann', '--rounds', String(rounds)];
  const play = () => crosscade(args, { home, input: '1\n4\n2\n5\n3\n'.repeat(rounds) }).ended;
  const ended = await Promise.all([play(), play()]);
  expect(ended.map(({ code, stderr }) => [code, stderr])).toEqual([
    [0, ''],
    [0, ''],
  ]);
  const { stdout, stderr } = await crosscade(['stats', '--json'], { home }).ended;
  expect(stderr).toBe('');
  expect(JSON.parse(stdout).games.tictactoe).toEqual({
    played: 2 * rounds,
    won: rounds,
    lost: rounds,
    drawn: 0,
    quit: 0,
  });
});
