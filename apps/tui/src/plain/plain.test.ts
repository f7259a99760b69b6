import { CELLS, cellName } from '@crosscade/core/games/battleship';
import { describe, expect, test } from 'vitest';
import { headlessLounge, piped, piping, RunningCommand, temporaryFolder } from '../testing/command.ts';

const EVERY_CELL = CELLS.map((cell) => cellName(cell));
const ONE_TO_NINE = [...'123456789'];
const TERMINAL = { terminal: { columns: 80, rows: 24 } };

describe('from a pipe', () => {
  test('a bad line is refused each time with its reason, and costs nothing', async () => {
    const { output, results, exitCode } = await piped('play tictactoe --two-players', [
      '1',
      '1',
      '1',
      'x',
      '',
      ...'4253',
    ]);
    expect(output.match(/Cell 1 is already taken/g)).toHaveLength(2);
    expect(output).toContain('Name a cell from 1 to 9');
    expect(output).not.toContain('\x1b');
    expect(results).toEqual(['Result: won']);
    expect(await exitCode).toBe(0);
  });

  test('later rounds start by themselves, and results are for whoever started the first', async () => {
    const { results } = await piped('play tictactoe --two-players --rounds 2 --first them', [...'14253', ...'14253']);
    expect(results).toEqual(['Result: won', 'Result: lost']);
  });

  test.each([[[]], [['/quit']], [['quit', '5']]])('input of %j is a quit', async (lines) => {
    expect((await piped('play tictactoe --rounds 3', lines)).results).toEqual(['Result: quit']);
  });

  test.each([[['5']], [['5', '1']]])('two players who stop after %j have quit, whoever was on move', async (lines) => {
    expect((await piped('play tictactoe --two-players', lines)).results).toEqual(['Result: quit']);
  });

  test('the command ends with its series, though its input stays open', async () => {
    const command = new RunningCommand('play tictactoe --two-players');
    command.stdin.write('1\n4\n2\n5\n3\n');
    expect(await command.exitCode).toBe(0);
  });

  test('one seed gives one match', async () => {
    const play = (seed) => piped(`play battleship --level hard --seed ${seed}`, ['random', ...EVERY_CELL]);
    const [first, again, another] = await Promise.all([play(7), play(7), play(8)]);
    expect(first.results).toEqual([expect.stringMatching(/won|lost/)]);
    expect(again.output).toBe(first.output);
    expect(another.output).not.toBe(first.output);
  });

  test('two players place by lines and fire, with no curtain to lift', async () => {
    const lines = [
      'J1 across',
      'A1 across',
      'A1 down',
      'c3 v',
      'A1 h',
      'A5 h',
      'K1',
      'A1',
      'J10',
      'B1',
      'J9',
      '1a',
      'A5',
    ];
    const { output, results } = await piped('play battleship --two-players --first me --fleet 2,1', lines);
    expect(output).toMatch(/runs off the grid[^]*overlaps[^]*There is no K1[^]*already fired at A1/);
    expect(results).toEqual(['Result: won']);
  });

  test('help, guide, moves and board answer with or without the slash', async () => {
    const { output } = await piped('play tictactoe --two-players --first me', [
      '5',
      '/moves',
      'guide',
      'help',
      '/nope',
    ]);
    expect(output.match(/Ann put X on 5/g)).toHaveLength(2);
    expect(output).toMatch(/Rules:[^]*\/resign[^]*There is no command \/nope/);
  });

  test('the menu starts a game, and the name is remembered', async () => {
    const env = { CROSSCADE_HOME: temporaryFolder() };
    const { output, results } = await piped('', ['dance', 'name Bo', '3 hard', ...ONE_TO_NINE], { env });
    expect(output).toMatch(/Now what would you like to do\?[^]*no "dance"[^]*Bo v Computer \(Hard\)/);
    expect(results).toEqual([expect.stringMatching(/lost|draw/)]);
    expect((await piped('play tictactoe', [], { env })).output).toContain('Bo v Computer (Medium)');
  });
});

describe('through a lounge', () => {
  test('two scripts play a series by an invite, and agree on it', async () => {
    const url = await headlessLounge();
    const ann = piping(`play tictactoe --lounge ${url} --first me --rounds 2`, [...'123', ...'45']);
    const bo = await piped(`join ${await ann.prints(/^Invite: (\S+)$/m)} --name Bo`, [...'45', ...'123']);
    expect(await ann.exitCode).toBe(0);
    expect(ann.results).toEqual(['Result: won', 'Result: lost']);
    expect(bo.results).toEqual(['Result: lost', 'Result: won']);
  });

  test('a challenge is made and accepted in lines, and a script that runs out gives the win away', async () => {
    const url = await headlessLounge();
    const bo = piping(`join ${url} --name Bo`, ['accept', 'random', ...EVERY_CELL]);
    await bo.prints(/Nobody else is here/);
    const ann = await piped(`join ${url}`, ['challenge Cy battleship', 'challenge bo battleship', 'random', 'A1']);
    await bo.exitCode;
    expect(ann.output).toContain('Nobody in this lounge is called "Cy"');
    expect([ann.results, bo.results]).toEqual([['Result: quit'], ['Result: won']]);
  });

  test('a name in use fails a script, and a person is asked for another', async () => {
    const url = await headlessLounge();
    await new RunningCommand(`join ${url}`).prints(/Nobody else is here/);
    expect((await piped(`join ${url}`)).errors).toContain('choose another name');
    const person = new RunningCommand(`join ${url} --plain`, TERMINAL);
    person.stdin.write('Bo\n');
    await person.prints(/Type another name:[^]*Here with you: Ann/);
  });
});

test('at a terminal, the curtain waits for Enter and quitting asks first', async () => {
  const command = new RunningCommand('play battleship --two-players --plain', TERMINAL);
  for (const [prompt, line] of [
    [/Pass to Ann.*press Enter/, ''],
    [/Where does the carrier go/, '/quit'],
    [/Leave the match\?/, 'no'],
    [/yes or no[^]*Where does the carrier go/, '/quit'],
    [/yes or no[^]*yes or no/, 'yes'],
  ]) {
    await command.prints(prompt);
    command.stdin.write(`${line}\n`);
  }
  expect(await command.exitCode).toBe(0);
  expect(command.results).toEqual(['Result: quit']);
  expect(command.output).not.toContain('\x1b');
});
