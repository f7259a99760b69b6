import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { enter } from '../../../lounge/src/testing/harness.ts';
import { piped, temporaryFolder } from '../testing/command.ts';
import { inPlainLobby, loungeWith, Typist } from '../testing/lounge.ts';
import { Seat } from '../testing/seat.ts';
import { inLobby } from './lobby.ts';

test('the prompt hosts and runs a room, and its help has every command', async () => {
  const ann = new Typist('');
  const url = await ann.says('host 0', /Lounge: (\S+)/);
  const help = await ann.says('/help', /(In the lounge[^]*)Type guide/);
  const lounge = await enter({ localUrl: url }, 'Guest');
  lounge.close();
  expect(Object.keys(inLobby(lounge)).filter((word) => !new RegExp(`\\b${word}\\b`).test(help))).toEqual([]);
  const bo = await inPlainLobby(url, 'Bo');
  await ann.says('who o', /Bo \(free, in a terminal, 127\.0\.0\.1\)/);
  await bo.says('mute Ann', /host/);
  await ann.says('allow phrases', /set phrases only/);
  await bo.prints(/allows only set phrases/);
  await bo.says('say boo\nsay 3', /Type \/phrases[^]*\[Bo\] Good luck!/);
  await ann.says('rename bo to Robert', /Bo is now Robert/);
  await bo.prints(/renamed you to Robert/);

  const file = join(temporaryFolder(), 'week.txt');
  writeFileSync(file, 'otter\n');
  ann.stdin.write(`words ${file}\n\n`);
  await bo.prints(/offers "week", 1 word/);
  await bo.says('options hangman', /Words: We set them, The host's words/);
  await bo.says('hostwords', /Word: /);
  await ann.says('quit', /Robert is playing in your lounge/);
  await ann.says('no\nmatches\nhouse', /Word list: “week”/);
  await bo.says('otter', /Result: won/);
  await ann.says('remove Robert', /Robert is removed/);
  expect([await bo.exitCode, bo.errors]).toEqual([1, 'The host has removed you from this lounge.\n']);
});

test('the host joins an old player with a new device, keeps the door, and tidies the chat', async () => {
  const { url, hostLink } = await loungeWith();
  const [ann, old] = [await inPlainLobby(hostLink, 'Ann'), await inPlainLobby(url, 'Bo')];
  await old.says('say something rude', /\[Bo\] something rude/);
  await ann.says('mute Bo', /Bo is muted/);
  await old.stop();
  await expect.poll(() => ann.says('absent', /(Not here now: Bo|Nobody has)/)).toMatch(/Bo/);
  await ann.says('delete', /1\. Bo: something rude/);
  await ann.says('delete 1', /Bo's line is deleted/);
  await ann.says('door lock', /Newcomers now wait/);

  const bo = new Typist(`join ${url} --name Bo`);
  await Promise.all([bo.prints(/The door is locked/), ann.prints(/Bo is waiting at the door/)]);
  await ann.says('admit', /may come in/);
  await bo.prints(/so you are Bo 2/);
  await ann.says('merge Bo 2 into Bo', /Bo 2 is Bo again/);
  await ann.says('say Welcome back', /Welcome back/);
  await bo.prints(/welcome back, Bo\.[^]*Host \[Ann\] Welcome back/);
  expect(bo.output).not.toContain('something rude');
});

test('a match is watched in lines, its clock is told, and a seat is handed over', async () => {
  const { url } = await loungeWith();
  const [ann, bo, cy] = await Promise.all(['Ann', 'Bo', 'Cy'].map((name) => inPlainLobby(url, name)));
  await ann.says('challenge Bo tictactoe, sudden death', /There is no choice "sudden death"/);
  await ann.says('challenge Bo tictactoe, me, 60 s', /Waiting for Bo/);
  await bo.prints(/Ann challenges you/);
  await bo.says('accept', /Ann v Bo/);
  await ann.prints(/You have \d+ s\./);
  await expect.poll(() => cy.says('matches', /(No match|1\. Tic-tac-toe: Ann v Bo)/)).toMatch(/^1/);
  await cy.says('watch ann', /You are watching/);
  const phone = new Typist(`join ${await ann.says('/handover qr', /█[^]*Continue at: (\S+)/)}`);
  expect([await ann.exitCode, ann.errors]).toEqual([1, 'You have moved to another device.\n']);
  await phone.prints(/Your move/);
  await phone.says('5', /You put X on 5/);
  await cy.prints(/Ann put X on 5/);
  await cy.says('/quit', /Now what would you like/);
  expect(cy.results).toEqual([]);
});

test('an invite to tangram is left for somebody with a screen', async () => {
  const ann = new Seat(`play tangram --lounge ${(await loungeWith()).url}`);
  const link = await ann.sees(/Invite: (\S+)/);
  expect((await piped(`join ${link} --name Bo`)).errors).toContain('needs a screen');
  await new Seat(`join ${link} --name Cy`).sees('0 of 7 pieces');
});

test('the computer is challenged for a rating, and the profile leads to the replay', async () => {
  const ann = await inPlainLobby((await loungeWith()).hostLink, 'Ann');
  await ann.says('challenge computer tictactoe', /challenge computer LEVEL GAME/);
  await ann.says('challenge computer expert tictactoe, me', /Your move/);
  for (const cell of [1, 2]) await ann.says(String(cell), /Computer put O[^]*Your move/);
  await ann.says('4', /Your rating: 1338 \(-162\), provisional\.[^]*Result: lost/);
  await ann.says('/quit\nprofile', /Lately: 1500, 1338\.[^]*1\. Tic-tac-toe: Lost v Computer \(Expert\), -162\./);
  await ann.says('leaders', /1\. Ann: 0 won, 1 lost, 0 drawn\. Rating 1338, provisional\./);
  await ann.says(
    'ratings hide\nprofile computer expert',
    /Tic-tac-toe: 1 won, 0 lost, 0 drawn\.\s+Against Ann \(you\)/,
  );
  await ann.says('replay lounge 2', /a number from its list/);
  await ann.says('replay lounge 1', /Ann v Computer \(Expert\)/);
});

test('"computer" plays the game and the level that it names, whatever quick match is waited for', async () => {
  const ann = await inPlainLobby((await loungeWith()).hostLink, 'Ann');
  await ann.says('quick battleship', /computer/i);
  await ann.says('computer chess', /There is no level "chess"/);
  await ann.says('computer fourinarow expert', /Four in a Row: Ann v Computer \(Expert\)/);
});
