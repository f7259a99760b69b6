import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MENU_QUESTION } from '@crosscade/client';
import { FakeClock } from '@crosscade/core/testing';
import { describe, expect, test } from 'vitest';
import { headlessLounge, piped, temporaryFolder } from '../../testing/command.ts';
import { hiding, wordFile } from '../../testing/hangman.ts';
import { Seat } from '../../testing/seat.ts';

const FRESH = 'Guess a letter. 6 lives left.';

async function guessing(word, given) {
  const seat = new Seat(hiding(word), given);
  await seat.sees(FRESH);
  return seat;
}

describe('alone', () => {
  test('Up, F5, 1, Ctrl+R and the wheel cost no life', async () => {
    const ann = await guessing('otter');
    ann.type('\x1b[A\x1b[15~1\x12');
    ann.point('wheel-down', await ann.find(' Z '));
    ann.type('t');
    await ann.sees('You guessed T: it is there twice.');
    expect(ann.text).toContain(FRESH);
  });

  test.each([
    ['Vogel', 'v', /^.{28} +V *$/m],
    ['éléphant', 'e', /É {7}É/],
    ['Low-Level 9', 'l', /L {11}- {3}L {15}L {7}9/],
  ])('in %s, %s shows every letter that it stands for', async (word, letter, shown) => {
    const ann = await guessing(word);
    ann.type(letter);
    await ann.sees(shown);
  });

  test('only letters are hidden, so a phrase with a digit can be won, by clicks too', async () => {
    const ann = await guessing('Low-Level 9');
    ann.type('lowe');
    await ann.click(' V ');
    await ann.sees('You win!');
  });

  test('the narrow list beside the large board gives a guess one row', async () => {
    const ann = await guessing('otter', { terminal: { columns: 160, rows: 48 } });
    ann.type('tz');
    await ann.sees(/│ T: yes, twice +│[^]*│ Z: no +│/);
  });

  test('is won by the mouse alone', async () => {
    const ann = await guessing('otter');
    const keys = await Promise.all([...'ZOTER'].map((letter) => ann.find(` ${letter}  `)));
    for (const key of keys) await ann.click(key);
    await ann.sees('You win!');
  });

  test('q is a letter, and "quit" can be the word', async () => {
    const ann = await guessing('quit');
    ann.type('q\rquit\r');
    await ann.sees('You win!');
  });

  test('the same wrong word twice costs one life, and ? is a character in its field', async () => {
    const ann = await guessing('otter');
    ann.type('\rcat\r\rCAT\r');
    await ann.sees('That word has been tried.');
    expect(ann.text).toMatch(/Not: "cat"[^]*Guess a letter. 5 lives left./);
    ann.type('\ro?/');
    await ann.sees('› o?/');
  });

  test.each(['gallows', 'balloons'])('each wrong guess changes the %s, in ASCII too', async (drawing) => {
    const CROSSCADE_HOME = temporaryFolder();
    await piped('', [`settings drawing ${drawing}`], { env: { CROSSCADE_HOME } });
    for (const LANG of ['C.UTF-8', 'C']) {
      const ann = await guessing('otter', { env: { CROSSCADE_HOME, LANG, NO_COLOR: '1' } });
      const picture = () => ann.lines.slice(3, 18).map((line) => line.slice(0, 28).trimEnd());
      const stages = new Set([picture().join()]);
      for (const letter of 'ABCDFG') {
        ann.type(letter);
        await ann.sees(`You guessed ${letter}: not there.`);
        stages.add(picture().join());
      }
      expect(stages.size).toBe(7);
      expect(/\(_\)/.test([...stages][0])).toBe(drawing === 'balloons' && LANG === 'C');
      await ann.sees('The word was "otter".');
    }
  });

  test('the longest word is whole on the smallest screen', async () => {
    const ann = await guessing('z'.repeat(39) + 'y');
    ann.type('z');
    await ann.sees('39 times');
    expect(ann.lines.slice(4, 12).join('').match(/Z/g)).toHaveLength(39);
  });

  test('a list is brought from the form, which tells what is wrong with a path or a line', async () => {
    const ann = new Seat('');
    for (const label of ['Hangman', 'My words']) await ann.click(label);
    await ann.sees('Type the path');
    ann.type('nowhere.txt\r');
    await ann.sees('There is no file "nowhere.txt"');
    ann.type(`\x15'${wordFile('otter\n???\n')}'\r`);
    await ann.sees(/1 word read, 1 skipped[^]*otter[^]*Skipped line 2/);
    ann.press('enter');
    await ann.sees('[My list]');
    ann.type('\r\rotter\r');
    await ann.sees('You win!');
  });

  test('a dropped file gets an encoding and has its columns swapped, and is then kept by its title', async () => {
    const path = join(temporaryFolder(), 'my words.csv');
    writeFileSync(path, Buffer.from('Week 3\nEnglish;Spanish\nyear;a\xf1o', 'latin1'));
    const ann = new Seat('');
    for (const label of ['Hangman', 'My words']) await ann.click(label);
    await ann.sees('Type the path');
    ann.paste(`${path.replace(' ', '\\ ')} `);
    ann.press('enter');
    for (const label of ['Western European', 'Swap']) await ann.click(label);
    await ann.sees(/Spanish · 1 word[^]*año +year/);
    await ann.click('Use this list');
    await ann.sees('Week 3: 1 word.');
    await ann.click('My words');
    await ann.sees('A new list');
    ann.press('down', 'enter');
    await ann.sees(/Spanish · 1 word[^]*año +year[^]*Forget/);
  });

  test('a paste waits in the field for the whole phrase, and Alt with a letter does nothing', async () => {
    const ann = await guessing('sea otter');
    ann.type('\x1bb');
    ann.paste('a quick\rbrown fox\r');
    ann.type('\x1bf');
    await ann.sees(/The whole phrase[^]*› a quick brown fox /);
    expect(ann.text).toContain(FRESH);
  });

  test('arrows and Enter reach every key of the alphabet, and another layout costs nothing', async () => {
    const ann = await guessing('ёж');
    ann.type('q');
    await ann.sees('another layout');
    ann.press('down', 'down', 'up', ...Array(6).fill('right'), 'enter', 'right', 'enter');
    await ann.sees('You win!');
    expect(ann.text).not.toMatch('not there');
  });

  test('a letter just after the last guess starts nothing, and a shortcut in another layout is explained', async () => {
    const clock = new FakeClock();
    const ann = await guessing('ox', { clock });
    ann.type('ox');
    await ann.sees('You win!');
    ann.type('rv?');
    await ann.sees('Controls');
    ann.press('escape');
    await ann.sees('You win!');
    clock.advance(2_000);
    ann.type('к');
    await ann.sees('another layout');
    ann.type('r');
    await ann.sees(FRESH);
  });

  test('the word is large on a terminal of 100 by 30', async () => {
    const ann = await guessing('otter', { terminal: { columns: 100, rows: 30 } });
    ann.type('t');
    await ann.sees(/▀▀.▀▀ ▀▀.▀▀[^]*━━━━━ ─────/);
  });

  test('every theme can be reached in the form, and two players are asked who starts', async () => {
    const ann = new Seat('');
    await ann.sees(MENU_QUESTION);
    await ann.click('Hangman');
    await ann.click('Theme');
    ann.press('left');
    await ann.sees(/Theme +‹.*\[\w[^\]]*\] +│/);
    await ann.click('A friend here');
    await ann.sees('Who starts');
  });
});

test('on one device the secret is masked, and never drawn until the round is over', async () => {
  const ann = new Seat('play hangman --two-players --first me');
  await ann.sees('Pass to Player 2.');
  ann.type('\rзебра\rstripes\r');
  await ann.sees('Pass to Ann.');
  ann.press('enter');
  await ann.sees('Clue: stripes');
  expect(ann.output).not.toMatch(/зебра/i);
  await ann.click(' З ');
  ann.type('ебра');
  await ann.sees('Ann wins!');
});

test('in reverse the computer guesses', async () => {
  const clock = new FakeClock();
  const ann = new Seat('play hangman --reverse --level medium', { clock });
  await ann.sees('Secret word');
  ann.type('see');
  await ann.sees('› ●●●');
  ann.press('enter');
  await ann.sees('Computer is guessing.');
  await expect.poll(() => (clock.advance(1_000), ann.text)).toContain('Computer wins.');
});

test('through a lounge the guesser sees blanks, and the setter sees the guesses', async () => {
  const ann = new Seat(`play hangman --lounge ${await headlessLounge()} --first them`);
  const bo = new Seat(`join ${await ann.sees(/Invite: (\S+)/)} --name Bo`);
  await Promise.all([ann.sees('Secret word'), bo.sees('Ann is thinking of a word.')]);
  ann.type('otter\r\r');
  await bo.sees(FRESH);
  bo.type('x');
  await ann.sees(/O {3}T {3}T {3}E {3}R[^]*Bo guessed X/);
  await bo.sees('You guessed X');
  expect(bo.text).not.toMatch(/T {3}T/);
});

test('the footer tells whether Esc closes the field or opens the menu', async () => {
  const guesser = await guessing('otter');
  guesser.press('enter');
  await guesser.sees('Enter guess the word  Esc back');
  const setter = new Seat('play hangman --reverse');
  await setter.sees('Enter set the word  Esc menu');
  setter.press('escape');
  await setter.sees('Back to the game');
});

test('in a lounge, neither player sees their part until the coin has landed', async () => {
  const given = { clock: new FakeClock(), terminal: { columns: 160, rows: 48 } };
  const ann = new Seat(`play hangman --lounge ${await headlessLounge()} --first toss`, given);
  const bo = new Seat(`join ${await ann.sees(/Invite: (\S+)/)} --name Bo`, given);
  await Promise.all([ann, bo].map((seat) => seat.sees(/Who will start\?[^]*Esc menu/)));
  expect(ann.text + bo.text).not.toMatch(/Secret word|A word or a phrase|clue|thinking/i);
  given.clock.advance(2_000);
  await expect.poll(() => ann.text + bo.text).toMatch('Secret word');
});
