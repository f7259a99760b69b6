import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { describeWith } from '../needs.ts';
import { crosscade, loungeProcess, temporaryFolder } from '../processes.ts';

/** Somebody who speaks the lounge protocol, and gives the answer to each request. */
async function organiser({ port }) {
  const socket = new WebSocket(`ws://localhost:${port}/ws`);
  onTestFinished(() => socket.terminate());
  const heard = [];
  socket.on('message', (data) => heard.push(JSON.parse(data)));
  socket.on('open', () => socket.send(JSON.stringify({ type: 'hello', protocol: 1, name: 'Ann', client: 'terminal' })));
  await expect.poll(() => heard[0]?.type).toBe('welcome');
  let last = 0;
  return async (request) => {
    const ref = ++last;
    socket.send(JSON.stringify({ ...request, ref }));
    await expect.poll(() => heard.find((message) => message.ref === ref)).toMatchObject({ type: 'done' });
    return heard.find((message) => message.ref === ref);
  };
}

describeWith({ Perl: spawnSync('perl', ['-MJSON::PP', '-e', '1']).status === 0 }, 'a bot in Perl', () => {
  test.each([
    ['league', {}],
    ['knockout', {}],
    ['timed', { minutes: 0.1 }],
  ])('finishes a %s tournament against a starter and a level', async (kind, more) => {
    const lounge = await loungeProcess();
    const ask = await organiser(lounge);
    const terms = { game: 'fourinarow', options: {}, rounds: 2 };
    const { contest: id } = await ask({ type: 'contest', act: 'create', contest: { kind, terms, ...more } });
    const starter = join(temporaryFolder(), 'my-bot.js');
    writeFileSync(starter, (await crosscade(['new-bot', 'javascript', '--game', 'fourinarow']).ended).stdout);

    const commands = [
      `perl "${join(import.meta.dirname, 'stacker.pl')}"`,
      `"${process.execPath}" "${starter}"`,
      'hard',
    ];
    const bots = commands.map((bot) =>
      crosscade(['bot', bot, '--game', 'fourinarow', '--lounge', lounge.url, '--contest', id]),
    );
    for (const bot of bots) await bot.printed(/is in the Four in a Row tournament/);
    await ask({ type: 'contest', act: 'start', id });
    for (const bot of bots)
      expect(await bot.ended).toMatchObject({ code: 0, stderr: '', stdout: expect.stringMatching(/place \d of 3/) });

    const { results } = await ask({ type: 'contest', act: 'results', id });
    const played = results.rounds.filter(({ name, verdict }) => name === 'Stacker' && verdict !== 'bye');
    expect([results.over, [...new Set(played.map(({ by }) => by))]]).toEqual([true, ['play']]);
    if (kind === 'league') expect(played.map(({ item }) => item).sort()).toEqual(['Hard bot', 'starter.js']);
    const { boards } = await ask({ type: 'boards' });
    expect(boards.leaders.find(({ name }) => name === 'Stacker')).toMatchObject({
      bot: true,
      rating: expect.any(Number),
    });
  });
});
