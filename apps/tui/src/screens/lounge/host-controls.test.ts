import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { piped, RunningCommand, temporaryFolder } from '../../testing/command.ts';
import { inLobby, inPlainLobby, loungeWith, Typist } from '../../testing/lounge.ts';
import { Seat } from '../../testing/seat.ts';

async function atControls() {
  const { url, hostLink } = await loungeWith();
  const host = await inLobby(hostLink, 'Ann');
  await host.click('Host controls');
  await host.sees('House rules');
  return { url, host };
}

test('the menu hosts, finds a way past a taken port, and warns before a match is stopped', async () => {
  const taken = new URL((await loungeWith()).url).port;
  const ann = new Seat('');
  await ann.click('Host a lounge');
  await ann.click('Another port');
  ann.type(`${taken}\r`);
  await ann.sees(`Now ${taken}`);
  await ann.click('Only this machine');
  await ann.click('Host on any free port');
  const url = await ann.sees(/Open to this network[^]*Lounge: (\S+)/);
  const [bo, cy] = await Promise.all([inPlainLobby(url, 'Bo'), inPlainLobby(url, 'Cy')]);
  await cy.says(`code ${await bo.says('invite tictactoe', /Code: (\w+)/)}`, /Bo v Cy/);
  ann.press('interrupt');
  await ann.sees('are playing in your lounge');
  await ann.click('Stay');
  await ann.seesNo('are playing in your lounge');
  ann.press('interrupt', 'interrupt');
  expect(await ann.exitCode).toBe(0);
  await bo.prints(/Reconnecting/);
});

test('a player is told of being muted, renamed and removed, and a restart undoes none of it', async () => {
  const { url, host } = await atControls();
  const env = { CROSSCADE_HOME: temporaryFolder() };
  const first = await inLobby(url, 'Bo', { env });
  const order = async (label) => {
    await host.click('in a terminal, 127.0.0.1');
    await host.click(label);
  };
  await order('Mute');
  await first.sees('The host has muted you.');
  expect(first.text).not.toContain('127.0.0.1');
  await order('Rename  ');
  host.type('Robert\r');
  await Promise.all([first.sees('The host has renamed you to Robert.'), host.sees(/Robert +free/)]);
  await first.stop();
  await host.seesNo('Robert  ');
  const second = await inLobby(url, 'Bo', { env });
  await second.sees(/You are Robert[^]*The host has muted you/);
  await order('Remove');
  await host.click('[ Remove ]');
  await second.sees('The host has removed you');
  expect((await piped(`join ${url} --name Robert`, [], { env })).errors).toContain('removed you');
  await host.click('Removed');
  await host.click('Readmit everybody');
  await host.seesNo('Removed');
  await inLobby(url, 'Robert', { env });
});

test("the house rules reach a player: set phrases, the host's words and the gentle drawing", async () => {
  const { url, host } = await atControls();
  const bo = await inLobby(url, 'Bo', { env: { LANG: 'C' } });
  await host.click('Chat');
  await bo.click('[ Phrases ]');
  await bo.click('Good luck!');
  await bo.sees('Bo: Good luck!');
  const file = join(temporaryFolder(), 'week.txt');
  writeFileSync(file, 'otter\n');
  await host.click('Word list');
  host.type(`${file}\r`);
  await host.click('Use this list');
  await bo.click("Host's words");
  await bo.sees('Lives');
  const drawing = () => bo.lines.slice(3, 17).map((line) => line.slice(0, 27));
  const gallows = drawing();
  await host.click('Drawing');
  await expect.poll(drawing).not.toEqual(gallows);
  bo.type('\rotter\r');
  await bo.sees('You win');
});

test("two players take turns at the host's words, and neither is asked to set one", async () => {
  const { url, host } = await atControls();
  const file = join(temporaryFolder(), 'week.txt');
  writeFileSync(file, 'otter\n');
  await host.click('Word list');
  host.type(`${file}\r`);
  await host.click('Use this list');
  const [bo, cy] = await Promise.all([inLobby(url, 'Bo'), inLobby(url, 'Cy')]);
  await bo.sees("Host's words");
  for (const label of ['Make an invite', 'Hangman', "The host's words"]) await bo.click(label);
  await bo.sees("[The host's words]");
  for (const label of ['Best of 3', 'Me ']) await bo.click(label);
  bo.press('enter');
  const code = await bo.sees(/Code: (\w+)/);
  await cy.click('Enter a code');
  cy.type(`${code}\r`);
  await bo.sees('Guess a letter');
  bo.type('\rotter\r');
  for (const seat of [bo, cy]) {
    await seat.click('▶ Next round');
  }
  await cy.sees('Guess a letter');
});

test('a password is asked for unseen, and a script gives it in its environment', async () => {
  const { url, host } = await atControls();
  await host.click('Password');
  host.type('sesame\r');
  await host.sees('Newcomers need the password.');
  const bo = new Seat(`join ${url} --name Bo`);
  await bo.sees('has a password');
  bo.type('wrong\r');
  await bo.sees('That is not the password');
  bo.type('sesame');
  await bo.sees('●●●●●●');
  bo.press('enter');
  await bo.sees('Things to do');
  const cy = new Typist(`join ${url} --name Cy`);
  await cy.prints(/Type the password/);
  expect(cy.stdin.isRaw).toBe(true);
  await cy.says('sesame', /Here with you/);
  expect(host.output + bo.output + cy.output).not.toContain('sesame');
  expect((await piped(`join ${url} --name Di`)).errors).toContain('CROSSCADE_PASSWORD');
  expect((await piped(`join ${url} --name Di`, [], { env: { CROSSCADE_PASSWORD: 'sesame' } })).output).toContain(
    'Here with',
  );
  expect((await piped(`bot hard --lounge ${url}`)).errors).toContain('CROSSCADE_PASSWORD');
  await new RunningCommand(`bot hard --lounge ${url}`, { env: { CROSSCADE_PASSWORD: 'sesame' } }).prints(/is waiting/);
  await bo.sees('Hard bot');
});

test('after the last guest has gone, the next to arrive does not take the focus', async () => {
  const { url, hostLink } = await loungeWith();
  const [ann, bo] = [await inLobby(hostLink, 'Ann'), await inPlainLobby(url, 'Bo')];
  await ann.click('Host controls');
  await ann.sees(/House rules[^]* Bo /);
  ann.press('tab');
  await ann.sees('▶ Bo');
  await bo.stop();
  await ann.seesNo(' Bo ');
  await inPlainLobby(url, 'Cy');
  await ann.sees(/ Cy +free/);
  expect(ann.text).toContain('▶ Not here now');
});

test("a host's pasted list is shown first, and reaches the room in its language", async () => {
  const { url, host } = await atControls();
  await host.click('Word list');
  await host.sees('Type the path');
  host.paste('Spanish\tEnglish\raño\tyear');
  await host.sees(/Spanish · 1 word read[^]*año +year/);
  host.press('enter');
  const bo = await inLobby(url, 'Bo');
  await bo.click("Host's words");
  await bo.sees(/in Spanish[^]*Ñ/);
  bo.type('\rano\r');
  await bo.sees('5 lives left');
});

test('pasted lines wait in the chat as one, and a direction mark can be said', async () => {
  const bo = await inLobby((await loungeWith()).url, 'Bo');
  bo.paste('a\rb\rc\rd\re\rf\rg\rh\u200f!\r');
  await bo.sees(/Nothing said yet[^]*› a b c d e f g h!/);
  bo.press('enter');
  await bo.sees('Bo: a b c d e f g h!');
});
