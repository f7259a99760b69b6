import { expect, test } from 'vitest';
import { piping, temporaryFolder } from '../../testing/command.ts';
import { inLobby, inPlainLobby, loungeWith } from '../../testing/lounge.ts';
import { Seat } from '../../testing/seat.ts';

test('chat flows both ways by Enter and by Send, scrolls back, and takes each letter once', async () => {
  const { url } = await loungeWith('--limit chatLinesIn5Seconds=100');
  const [ann, bo] = await Promise.all([inLobby(url, 'Ann'), inPlainLobby(url, 'Bo')]);
  ann.type('first 世界\r');
  await bo.prints(/\[Ann\] first 世界/);
  ann.press('tab');
  ann.type('abc');
  await ann.click('[ Send ]');
  await bo.prints(/\[Ann\] abc\n/);
  const row = (await ann.find('Ann: first')).y;
  expect(ann.emulator.buffer.active.getLine(row).getCell(79).getChars()).toBe('┃');
  for (let line = 1; line <= 18; line++) bo.stdin.write(`say line ${line}\n`);
  await ann.sees('Bo: line 18');
  await ann.seesNo('Ann: first');
  ann.press('pageup');
  await ann.sees('Ann: first');
});

test('what is being typed into the chat does not answer a challenge', async () => {
  const { url } = await loungeWith();
  const [ann, bo] = await Promise.all([inLobby(url, 'Ann'), inPlainLobby(url, 'Bo')]);
  ann.type('an');
  await ann.sees('› an');
  await bo.says('challenge Ann tictactoe, best of 3, 30 s', /Waiting for Ann/);
  await ann.sees('Best of 3 · 30 s a move');
  ann.type('y now\r');
  await bo.prints(/\[Ann\] any now/);
  await bo.says('withdraw', /Withdrawn/);
  await ann.sees('Bo withdrew the challenge.');
  await bo.says('challenge Ann tictactoe', /Waiting for Ann/);
  await ann.sees('Bo challenges you');
  ann.press('tab', 'enter');
  await bo.prints(/Tic-tac-toe: Bo v Ann/);
});

test('the first to arrive does not take the focus from a player who has touched nothing', async () => {
  const { url } = await loungeWith();
  const ann = await inLobby(url, 'Ann');
  await ann.sees('Nobody else is here yet');
  await inPlainLobby(url, 'Bo');
  await ann.sees(/ Bo +free/);
  expect(ann.text).toContain('▶ Quick match');
  ann.press('enter');
  await ann.sees('━ Quick match ━');
});

test('a capped list is searched, and a code leads to its invite', async () => {
  const { url } = await loungeWith('--limit listedPlayers=1');
  const [bo, ann] = [await inPlainLobby(url, 'Bo'), await inLobby(url, 'Ann'), await inPlainLobby(url, 'Cyril')];
  await ann.click('Find a player');
  ann.type('yri\r');
  await ann.sees(/1 player found[^]*Cyril/);
  ann.press('escape');
  const code = await bo.says('invite tictactoe', /Code: (\w+)/);
  await ann.click('Enter a code');
  ann.type('nope\r');
  await ann.sees('That invite has been used');
  ann.type(`\x15${code.toLowerCase()}\r`);
  await bo.prints(/Tic-tac-toe: Bo v Ann/);
});

test('a quick match offers the computer while nobody waits, and begins when somebody does', async () => {
  const { url } = await loungeWith();
  const [ann, bo] = await Promise.all([inLobby(url, 'Ann'), inPlainLobby(url, 'Bo')]);
  for (const label of ['Quick match', 'Tic-tac-toe', '▶ Find a player']) {
    if (label.startsWith('▶')) await ann.sees('New match');
    await ann.click(label);
  }
  await ann.click('Play the computer meanwhile');
  await ann.sees(/Computer \(Medium\)[^]*You will be fetched/);
  await bo.says('quick tictactoe', /Tic-tac-toe: Ann v Bo/);
  await ann.sees(/Ann +0 : 0 +Bo/);
  await bo.says('/quit\nyes', /Result: quit/);
  await ann.click('[ Leave ]');
  await ann.sees('Things to do');
  ann.press('escape');
  await ann.sees(/Continue +Tic-tac-toe: Ann v Computer/);
});

test('a challenge that nobody answers expires for both, and a click clears the notice', async () => {
  const { url } = await loungeWith('--limit challengeSeconds=1');
  const [ann, bo] = await Promise.all([inLobby(url, 'Ann'), inPlainLobby(url, 'Bo')]);
  await bo.says('challenge Ann tictactoe', /Waiting for Ann/);
  await Promise.all([bo.prints(/Ann did not answer your challenge/), ann.sees('The challenge from Bo has expired.')]);
  expect(ann.text).not.toContain('Accept');
  await ann.click('Live matches');
  await ann.seesNo('has expired');
});

test('a rematch begins once both have asked for it', async () => {
  const { url } = await loungeWith();
  const ann = new Seat(`play tictactoe --lounge ${url} --first me`);
  const bo = new Seat(`join ${await ann.sees(/Invite: (\S+)/)} --name Bo`);
  for (const [turn, cell] of [...'14253'].entries()) {
    const mover = turn % 2 === 0 ? ann : bo;
    await mover.sees('Your move');
    mover.type(`${cell}\r`);
    await mover.sees(` on ${cell}.`);
  }
  await Promise.all([ann.sees('You win!'), bo.sees('Ann wins.')]);
  ann.type('r');
  await bo.sees(/Ann .*rematch/);
  bo.type('r');
  await Promise.all([ann.sees(/0 : 0[^]*Your move/), bo.sees(/0 : 0[^]*Ann's move/)]);
});

test('players talk in a match, a third watches it to its end, and the leaderboard has the result', async () => {
  const { url } = await loungeWith();
  const bo = await inPlainLobby(url, 'Bo');
  const link = await bo.says('invite tictactoe, me', /Invite: (\S+)/);
  const [ann, cy] = [new Seat(`join ${link}`), await inLobby(url, 'Cy')];
  await cy.click('Bo v Ann');
  await cy.sees('You are watching.');
  await ann.sees('Ctrl+T chat');
  ann.press('talk');
  ann.type('5 is mine\r');
  await bo.prints(/\[Ann\] 5 is mine/);
  await bo.says('/say we shall see', /\[Bo\] we shall see/);
  await ann.sees('Bo: we shall see');
  await bo.says('5', /You put X on 5/);
  await ann.sees('Your move');
  ann.type('1\r');
  await cy.sees('Ann put O on 1.');
  await bo.says('/quit\nyes', /Result: quit/);
  await cy.sees('Bo has left.');
  await ann.click('Leave');
  await cy.sees('The players have left.  Ratings: Bo 1338? (-162), Ann 1662? (+162).');
  cy.press('escape');
  await cy.click('Leaderboards');
  await cy.sees(/1\. +Ann +1662\? +1 +0 +0/);
  cy.type('p');
  await cy.sees('Whose profile?');
  cy.press('enter');
  await cy.sees(/1662\? +Provisional[^]*1700 │[^]*Bo +1 won, 0 lost[^]*Won v Bo +\+162/);
  cy.press('enter');
  await cy.sees('Replay · step 1 of 4');
  await bo.says('leaders', /1\. Ann: 1 won/);
});

test('a seat moves to another terminal, once, and is still there after a restart', async () => {
  const { url } = await loungeWith();
  const ann = new Seat(`play battleship --lounge ${url}`);
  const bo = piping(`join ${await ann.sees(/Invite: (\S+)/)} --name Bo`, ['random', 'A1']);
  await ann.sees('Place your fleet');
  ann.press('escape');
  await ann.click('Continue on another device');
  const link = await ann.sees(/works once, for 5 minutes[^]*Link: (\S+)/);
  const env = { CROSSCADE_HOME: temporaryFolder(), USER: 'Somebody' };
  const phone = new Seat(`join ${link}`, { env });
  await Promise.all([phone.sees('Admiral Ann'), ann.sees('You have moved to another device.')]);
  await phone.stop();
  await bo.prints(/Ann is away/);
  await new Seat(`join ${url}`, { env }).sees('Admiral Ann');
  const late = new Seat(`join ${link}`);
  expect([await late.exitCode, late.errors]).toEqual([1, expect.stringContaining('has been used')]);
});

test('a spectator of hangman sees the guesses, and never the word', async () => {
  const { url } = await loungeWith();
  const [ann, bo, cy] = await Promise.all([inPlainLobby(url, 'Ann'), inPlainLobby(url, 'Bo'), inLobby(url, 'Cy')]);
  await bo.says(`code ${await ann.says('invite hangman, them', /Code: (\w+)/)}`, /Ann v Bo/);
  await ann.prints(/What you type now is not shown/);
  ann.stdin.write('otter\n');
  await cy.click('Ann v Bo');
  await bo.prints(/Word: /);
  bo.stdin.write('z\n');
  await cy.sees(/Lives( ●)+ ○/);
  expect(cy.output).not.toMatch(/otter/i);
});
