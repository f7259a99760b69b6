import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { headlessLounge, piped, piping, RunningCommand, temporaryFolder } from '../../testing/command.ts';
import { hiding, wordFile } from '../../testing/hangman.ts';

const TERMINAL = { terminal: { columns: 80, rows: 24 } };

test('a line is a letter or a word, and only a slash makes it a command', async () => {
  const { output, results } = await piped(hiding('quit'), ['q', 'help', 'help', '/moves', '7', 'quit']);
  expect(output).toContain('Word: Q _ _ _\nWrong: "help".\nGuess a letter. 5 lives left.');
  expect(output).toContain('That word has been tried.');
  expect(output).not.toMatch(/4 lives|Nobody/);
  expect(results).toEqual(['Result: won']);
});

test.each([
  [[...'abcdfg'], 'lost'],
  [['/quit'], 'quit'],
  [[], 'quit'],
])('after %j the result is %s, and the word is told', async (lines, result) => {
  const { output, results } = await piped(hiding('otter'), lines);
  expect(results).toEqual([`Result: ${result}`]);
  expect(output).toContain('The word was "otter".');
});

test('a list with a BOM, CRLF and blank lines loads, and an empty one is an error', async () => {
  expect((await piped(hiding('\ufeff\r\nice cream\r\n\r\n'), ['ice cream'])).results).toEqual(['Result: won']);
  const empty = await piped(hiding(''));
  expect([await empty.exitCode, empty.output]).toEqual([1, '']);
  expect(empty.errors).toMatch(/^[^\n]+\n$/);
});

test('a word has the language of the flag, and a try that lacks only its accents costs nothing', async () => {
  const { output, results } = await piped([...hiding('schön'), '--language', 'de'], ['schon', 'ф', 'schön']);
  expect(output).toMatch(/5 letters, in German[^]*Nearly: mind the accents[^]*another layout[^]*The word was "schön"/);
  expect([output.includes('5 lives'), results]).toEqual([false, ['Result: won']]);
  expect(
    (await piped('play hangman --two-players', ['año', 'ano'], { env: { LANG: 'es_ES.UTF-8' } })).output,
  ).toContain('5 lives left');
  expect((await piped('play hangman --language fr --theme animals')).output).toContain('Animaux: a');
});

test('the menu shows a list, takes changes to it, and keeps it by its title', async () => {
  const env = { CROSSCADE_HOME: temporaryFolder() };
  const ann = new RunningCommand('--plain --name Ann', { ...TERMINAL, env });
  ann.stdin.write(`list ${wordFile('English,Spanish\nyear,año')}\nswap, title Week 3\n\naño\n`);
  await ann.prints(/year {2}\(clue: año\)[^]*Language: Spanish[^]*Clue: year[^]*Result: won/);
  expect((await piped('', ['list week 3', 'año'], { env })).results).toEqual(['Result: won']);
  expect((await piped('', ['list week 3, forget', 'list'], { env })).output).toMatch(
    /is forgotten[^]*word list, or "paste"\.\n/,
  );
});

test('two players swap roles, and in reverse the result is the setter’s', async () => {
  const two = await piped('play hangman --two-players --rounds 2', ['otter: it swims', 'otter', 'yak', 'yak']);
  expect(two.output).toContain('Clue: it swims');
  expect(two.results).toEqual(['Result: won', 'Result: lost']);
  expect((await piped('play hangman --reverse --level medium', ['jazz'])).results).toEqual(['Result: won']);
});

test('the replay of a round given up before any word says so, and counts no lives', async () => {
  const env = { CROSSCADE_HOME: temporaryFolder() };
  await piped('play hangman --reverse', [], { env });
  expect((await piped('replay', [], { env })).output).toMatch(/Computer wins!\nNo word was set\.\n$/);
});

test("the lobby's invite is for two, of whom either may be the one to set the word", async () => {
  const ann = new RunningCommand(`join ${await headlessLounge()}`);
  ann.stdin.write('invite hangman\notter\n');
  const bo = piping(`join ${await ann.prints(/Invite: (\S+)/)} --name Bo`, ['otter']);
  await Promise.all([ann.exitCode, bo.exitCode]);
  expect([...ann.results, ...bo.results].sort()).toEqual(['Result: lost', 'Result: won']);
  expect(ann.output + bo.output).toContain('Word: _ _ _ _ _');
});

test('one seed gives one word of the theme', async () => {
  const play = () => piped('play hangman --theme ANIMALS --level hard --seed 7');
  const [first, again] = await Promise.all([play(), play()]);
  expect(first.output).toContain('Hangman: Ann. Animals, Hard');
  expect(again.output).toBe(first.output);
});

test('the menu takes a level and a theme', async () => {
  const { output } = await piped('', ['hangman nonsense', 'hangman food easy']);
  expect(output).toMatch(/There is no theme "nonsense"[^]*Hangman: Ann. Food, Beginner/);
});

test.each([
  ['hangman --theme nonsense', 'There is no theme "nonsense"'],
  ['hangman --theme food --words x', 'keep one of them'],
  ['hangman --reverse --two-players', 'keep one of them'],
  ['hangman --reverse --theme food', 'leave out --theme'],
  ['hangman --language ru', 'add --words FILE'],
  ['hangman --language elvish', 'There is no language'],
  ['hangman --reverse --language es', 'only English'],
  ['hangman --encoding gbk', 'add --words FILE'],
  ['tictactoe --reverse', '--reverse is for hangman only'],
])('"play %s" is wrong usage', async (args, reason) => {
  const { exitCode, errors } = await piped(`play ${args}`);
  expect([await exitCode, errors]).toEqual([2, expect.stringContaining(reason)]);
});

test('a terminal echoes no secret, which can still be corrected or broken off', async () => {
  const ann = new RunningCommand('play hangman --two-players --first me --plain --rounds 2', TERMINAL);
  ann.stdin.write('\n');
  await ann.prints(/is not shown/);
  expect(ann.stdin.isRaw).toBe(true);
  ann.stdin.write('yax\x7fk\r');
  await ann.prints(/Pass to Ann/);
  expect(ann.stdin.isRaw).toBe(false);
  ann.stdin.write('\nyak\n');
  await ann.prints(/Result: won[^]*Press Enter for the next round/);
  ann.stdin.write('\n\n');
  await ann.prints(/Result: won[^]*is not shown/);
  ann.stdin.write('\x03');
  expect([await ann.exitCode, ann.stdin.isRaw]).toEqual([0, false]);
});

test('the log starts afresh, is named in the help, and holds no word', async () => {
  const env = { CROSSCADE_HOME: temporaryFolder() };
  const path = await (await piped('--help', [], { env })).prints(/The log of the last run is (.*)/);
  await piped('play tictactoe', [], { env });
  await piped('play hangman --two-players', ['walrus: tusks', 'wombat', 'walrus'], { env });
  const log = readFileSync(path, 'utf8');
  expect(log).toMatch(/hangman: round 1.*ended by play/);
  expect(log).not.toMatch(/tictactoe|walrus|tusks|wombat/i);
});

test('where nothing can be written, people still play, and are told', async () => {
  const blocked = join(temporaryFolder(), 'file');
  writeFileSync(blocked, '');
  const args = ['play', 'hangman', '--words', wordFile('otter')];
  const { results, errors, exitCode } = await piped(args, ['otter'], { env: { CROSSCADE_HOME: blocked } });
  expect([await exitCode, results]).toEqual([0, ['Result: won']]);
  expect(errors.match(/Nothing is being saved/g)).toHaveLength(1);
});
