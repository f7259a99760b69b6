import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { MENU_QUESTION } from '@crosscade/client';
import { FakeClock } from '@crosscade/core/testing';
import { expect, onTestFinished, test } from 'vitest';
import { headlessLounge, piping, temporaryFolder } from '../../testing/command.ts';
import { inPlainLobby } from '../../testing/lounge.ts';
import { Seat } from '../../testing/seat.ts';

async function challenge(seat, name) {
  for (const label of ['free · terminal', 'Tic-tac-toe', 'Me']) await seat.click(label);
  seat.press('enter');
  await seat.sees(`Waiting for ${name} to answer`);
}

test('a host sees who arrives, is challenged with a bell, and plays; the log stays off the screen', async () => {
  const home = temporaryFolder();
  const ann = new Seat('host --port 0', { env: { CROSSCADE_HOME: home } });
  const url = await ann.sees(/Lounge: (\S+)/);
  expect(ann.text).toContain(MENU_QUESTION);
  const bo = new Seat(`join ${url} --name {bold}Bo`);
  await ann.sees('Here with you: {bold}Bo');

  await challenge(bo, 'Ann');
  await ann.sees('{bold}Bo challenges you to Tic-tac-toe!');
  expect(ann.bells).toBe(1);
  await ann.click('Decline');
  await bo.sees('Ann declined your challenge.');

  await challenge(bo, 'Ann');
  await ann.click('Accept');
  for (const [turn, cell] of [...'14253'].entries()) {
    const mover = turn % 2 === 0 ? bo : ann;
    await mover.sees('Your move');
    mover.type(`${cell}\r`);
    await mover.sees(` on ${cell}.`);
  }
  await Promise.all([bo.sees('You win!'), ann.sees('{bold}Bo wins.')]);
  expect(ann.bells).toBe(4);
  await bo.click('Leave');
  await Promise.all([bo.sees('THE LOUNGE'), ann.sees('{bold}Bo has left.')]);

  await ann.stop();
  await bo.sees('Reconnecting');
  expect(ann.errors).toBe('');
  expect(readFileSync(join(home, 'logs', 'lounge.log'), 'utf8')).toContain('"level"');
});

test('an invite waits with its link, a clock counts down, and Ctrl+C keeps the seat', async () => {
  const url = await headlessLounge();
  const env = { CROSSCADE_HOME: temporaryFolder() };
  const ann = new Seat(`play tictactoe --lounge ${url} --first me --clock 600`, { env });
  const bo = new Seat(`join ${await ann.sees(/Invite: (\S+)/)} --name Bo`);
  await ann.sees(/Your move.* \d+:\d\d left/);
  ann.press('enter');
  await bo.sees('Ann put X on 5.');
  ann.press('interrupt');
  await bo.sees('Ann is away.');
  await ann.exitCode;
  await new Seat(`join ${url}`, { env }).sees('You put X on 5.');
  await bo.seesNo('Ann is away.');
});

test('the bell for the winner of the toss waits until the coin has landed', async () => {
  const clock = new FakeClock();
  const ann = new Seat(`play tictactoe --lounge ${await headlessLounge()} --first toss`, { clock });
  const bo = new Seat(`join ${await ann.sees(/Invite: (\S+)/)} --name Bo`, { clock });
  await Promise.all([ann.sees('Who will start?'), bo.sees('Who will start?')]);
  expect([ann.bells, bo.bells]).toEqual([0, 0]);
  clock.advance(1_000);
  const [annSees] = await Promise.all([ann.sees(/(\w+) starts!/), bo.sees('starts!')]);
  await expect.poll(() => [ann.bells, bo.bells]).toEqual(annSees === 'Ann' ? [1, 0] : [0, 1]);
});

test('an invite that is withdrawn leads nowhere', async () => {
  const ann = new Seat(`play battleship --lounge ${await headlessLounge()}`);
  const link = await ann.sees(/Invite: (\S+)/);
  ann.press('escape');
  await ann.sees('Things to do');
  const bo = new Seat(`join ${link} --name Bo`);
  expect(await bo.exitCode).toBe(1);
  expect(bo.errors).toContain('ask for a new one');
  expect(bo.stdin.isRaw).toBe(false);
});

test('the menu joins by address, asks for another name when one is in use, and renames', async () => {
  const url = await headlessLounge();
  const first = piping(`join ${url}`, ['accept']);
  await first.prints(/Nobody else/);
  const second = new Seat('');
  await second.click('Join a lounge');
  second.type('ftp://x\r');
  await second.sees("is not a lounge's address");
  second.type(`\x15${url}\r`);
  await second.sees('is called Ann');
  second.type('Bo\r');
  await second.sees(/You are Bo[^]*Challenge Ann/);
  second.press('escape');
  await second.click('Settings');
  await second.click('Change name');
  second.type('Cy\r');
  await second.sees(/You are Cy +│/);
  second.press('escape');
  await second.sees(/You are Cy[^]*Here with you: Ann *$/m);
});

test('whoever stops waiting for a slow lounge, and is let in after all, still hears its challenges', async () => {
  const url = await headlessLounge();
  const held = [];
  const gate = createServer({ pauseOnConnect: true }, (socket) => held.push(socket));
  await new Promise((listening) => gate.listen(0, '127.0.0.1', listening));
  onTestFinished(() => {
    for (const socket of held) socket.destroy();
    gate.close();
  });
  const [ann, bo] = [new Seat(''), await inPlainLobby(url, 'Bo')];
  await ann.click('Join a lounge');
  ann.type(`127.0.0.1:${gate.address().port}\r`);
  await ann.sees('One moment');
  await expect.poll(() => held.length).toBe(1);
  ann.press('escape');
  await ann.seesNo('One moment');

  const onward = connect(Number(new URL(url).port), '127.0.0.1');
  held.push(onward);
  for (const socket of held) socket.on('error', () => undefined);
  held[0].pipe(onward).pipe(held[0]);
  await ann.sees('Here with you: Bo');
  await bo.says('challenge Ann tictactoe', /Waiting for Ann/);
  await ann.sees('Bo challenges you');
});
