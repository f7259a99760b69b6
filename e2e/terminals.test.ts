import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { describeLayouts } from './layouts.ts';
import { describeWith } from './needs.ts';
import { crosscade, loungeProcess, temporaryFolder } from './processes.ts';
import { terminal, tmuxPath } from './terminal.ts';

const results = ({ stdout }) => stdout.match(/^Result: \w+/gm);

describeWith({ tmux: tmuxPath }, 'two terminals on one machine', () => {
  describeLayouts((startLounge) => {
    test('play each other under two names, and one comes back to its seat after Ctrl+C', async () => {
      const [{ url }, home] = [await startLounge(), temporaryFolder()];
      const ann = terminal(['play', 'tictactoe', '--lounge', url, '--name', 'Ann', '--first', 'me'], { home });
      const [, link] = await ann.shows(/Invite: (http\S+)/);
      let bo = terminal(['join', link, '--name', 'Bo'], { home });
      async function mark(player, cell) {
        await player.shows(/Your move/);
        player.enter(cell);
        await player.shows(new RegExp(`You put . on ${cell}|You win`));
      }
      await mark(ann, '1');
      await mark(bo, '4');
      bo.press('C-c');
      await ann.shows(/Bo is away/);
      bo = terminal(['join', url, '--name', 'Bo'], { home });
      await mark(ann, '2');
      await mark(bo, '5');
      await mark(ann, '3');
      expect([await ann.shows(/You win!/), await bo.shows(/Ann wins\./)].map(String)).toEqual([
        'You win!',
        'Ann wins.',
      ]);
    });
  });
});

describeWith({ tmux: tmuxPath }, 'a seat at a race', () => {
  test('is not given up by a script that joins under the same name, nor taken for another game', async () => {
    const [{ url }, home] = [await loungeProcess(), temporaryFolder()];
    const ann = terminal(['play', 'tangram', '--lounge', url, '--name', 'Ann'], { home });
    const bo = terminal(['join', (await ann.shows(/Invite: (http\S+)/))[1], '--name', 'Bo'], { home });
    await bo.shows(/0 of 7 pieces/);
    const asBo = (...args) => crosscade([...args, url, '--name', 'Bo'], { home, input: 'who\n' }).ended;
    expect(await asBo('join')).toMatchObject({ code: 1, stderr: expect.stringMatching(/needs a screen/) });
    expect(await asBo('play', 'battleship', '--lounge')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/still in a match of Tangram/),
    });
    bo.press('Escape');
    await bo.shows(/Give up the round/);
    expect(ann.screen()).toMatch(/0 of 7 pieces/);
  });
});

describe('the built command on pipes', () => {
  describeLayouts((startLounge) => {
    test('plays a series through a lounge, and both sides agree on each round', async () => {
      const [{ port }, home] = [await startLounge(), temporaryFolder()];
      const series = ['play', 'tictactoe', '--lounge', `localhost:${port}`, '--rounds', '2', '--first', 'me'];
      const ann = crosscade([...series, '--name', 'Ann'], { home, input: '1\n2\n3\n4\n5\n' });
      const [, link] = await ann.printed(/^Invite: (\S+)$/m);
      const bo = crosscade(['join', link, '--name', 'Bo'], { home, input: '4\n5\n1\n2\n3\n' });
      const [hers, his] = await Promise.all([ann.ended, bo.ended]);
      expect([hers.code, his.code, results(hers), results(his)]).toEqual([
        0,
        0,
        ['Result: won', 'Result: lost'],
        ['Result: lost', 'Result: won'],
      ]);

      const late = await crosscade(['join', link, '--name', 'Cy'], { input: '' }).ended;
      expect(late).toMatchObject({
        code: 1,
        stderr: 'That invite has been used, withdrawn or has expired: ask for a new one.\n',
      });
    });
  });

  test('gives one match for one seed, and leaves nothing in the working directory', async () => {
    const cwd = temporaryFolder();
    const input = [
      'random',
      ...Array.from({ length: 100 }, (_, cell) => 'ABCDEFGHIJ'[cell % 10] + (Math.floor(cell / 10) + 1)),
    ].join('\n');
    const play = (seed) => crosscade(['play', 'battleship', '--level', 'hard', '--seed', seed], { cwd, input }).ended;
    const [one, same, another] = await Promise.all(['7', '7', '8'].map(play));
    expect([one.code, results(one).length, same.stdout]).toEqual([0, 1, one.stdout]);
    expect(another.stdout).not.toBe(one.stdout);
    expect(readdirSync(cwd)).toEqual([]);
  });

  test('says in one sentence what to do about a port in use, and about a lounge that is not there', async () => {
    const lounge = await loungeProcess();
    const second = await crosscade(['host', '--headless', '--port', lounge.port]).ended;
    expect(second).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/^Port \d+ is in use: choose another with --port[^\n]*\n$/),
    });
    expect((await lounge.kill('SIGTERM')).code).toBe(0);
    const guest = await crosscade(['join', lounge.url], { input: '' }).ended;
    expect(guest).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^No lounge answers at [^\n]*check the address[^\n]*\n$/),
    });
  });
});
