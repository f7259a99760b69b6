import { FakeClock } from '@crosscade/core/testing';
import { describe, expect, test } from 'vitest';
import { piped, RunningCommand, temporaryFolder } from '../../testing/command.ts';
import { Seat } from '../../testing/seat.ts';

/** The tests lay each fleet of one ship on A1 and B1. Both miss once, and then Ann sinks it. */
const SHORT_MATCH = 'play battleship --two-players --fleet 2 --first me --shoot-again';

test('alone, a hidden fleet is hunted with nothing to place and nobody shooting back', async () => {
  const cells = [...'abcdefghij'].flatMap((column) => Array.from({ length: 10 }, (_, row) => `${column}${row + 1}`));
  const { output } = await piped('play battleship --solo --fleet 3,2', cells);
  expect([
    output.match(/^Result: .*/gm),
    output.match(/^\w+ fired at/gm)?.every((shot) => shot.startsWith('You')),
  ]).toEqual([['Result: won'], true]);
  expect(output).toMatch(/\d+ shots/);
});

describe('the story', () => {
  test('goes with the first key, which still acts', async () => {
    const ann = new Seat('play battleship');
    await ann.sees(/Admiral Ann[^]*Sink all 5 ships/);
    ann.press('tab');
    await ann.sees(/▶ ■■■■ +battleship/);
    expect(ann.text).not.toContain('Admiral');
  });

  test('goes with a click on itself, and fits with the longest name', async () => {
    const ann = new Seat(['play', 'battleship', '--two-players', '--no-touching', '--name', 'W'.repeat(24)]);
    await ann.sees('Pass to');
    ann.type('\r\r\r');
    await ann.sees(/Admiral Player 2[^]*W{24}[^]*touch\.[^]*Ready/);
    await ann.click('The fog');
    await ann.sees('carrier');
  });

  test('is told once in plain mode', async () => {
    const { output } = await piped('play battleship --first me', ['A1 across', 'random', 'B7']);
    expect(output.match(/Admiral Ann!/g)).toHaveLength(1);
  });
});

test('rows from 0 are a setting that lasts, on screen and in plain mode', async () => {
  const env = { CROSSCADE_HOME: temporaryFolder() };
  const before = new Seat('', { env });
  for (const label of ['Settings', '0-9']) await before.click(label);
  await before.sees('[0-9]');
  await before.stop();

  const after = new Seat('play battleship --first me', { env, clock: new FakeClock() });
  await after.sees(/┃ 0 [^]*┃ 9 .*\n +┗/);
  after.press('enter');
  await after.sees('Your shot');
  after.type('0a\r');
  await after.sees('You fired at A0');

  expect((await piped('play battleship', ['/board'], { env })).output).toMatch(/^ 0( \.){10}$/m);
  const { output } = await piped('', ['settings rows 2', 'settings rows 1', 'battleship', '/board'], { env });
  expect(output).toMatch(/one of these: 1-10, 0-9[^]*^10( \.){10}$/m);
});

describe('watching', () => {
  test('shows both fleets, and takes no shot from the spectator', async () => {
    const clock = new FakeClock();
    const ann = new Seat('', { clock });
    for (const label of ['Battleship', 'Watch']) await ann.click(label);
    await ann.sees(/╭─ New match[^]*North[^]*South[^]*Start[^]*╯\s+Up\/Down/);
    ann.press('enter');
    // The form has a "Coin toss" too, so only the panel's edge shows that the fleets are placed.
    await ann.sees('╭─ Coin toss');
    ann.type('b7\r');
    await ann.seesNo('Coin toss');
    await ann.sees(/North's fleet · hits 0\/0.*South's fleet · hits 0\/0/);
    expect(ann.text.match(/•/g)).toHaveLength(2 * 17);
    clock.advance(1_000);
    await ann.sees(/(North|South) fired at/);
  });

  test('plays to its end in plain mode', async () => {
    const { output } = await piped('', ['battleship watch hard medium']);
    expect(output).toMatch(/North \(Hard\) v South \(Medium\)[^]*wins![^]*^Result: /m);
  });
});

describe('the analysis', () => {
  test('steps through the shots of either player without colour, and leaves the match as it was', async () => {
    const ann = new Seat(SHORT_MATCH, { env: { NO_COLOR: '1' } });
    await ann.sees('Pass to');
    for (const line of ['a1 across\r', 'a1 across\r', 'j10', 'e5', 'a1\rb1']) ann.type(`\r${line}\r`);
    await ann.click('[ Analysis ]');
    await ann.sees(/Before shot 1 of 3[^]*< 2>[^]*\[ 1\][^]*J10: miss[^]*Skill: \d+%.*Luck: \+/);
    ann.press('right', 'right', 'right');
    await ann.sees(/Before shot 3 of 3[^]*X \[50\][^]*<50>[^]*B1: sunk/);
    ann.press('tab');
    await ann.sees(/Before shot 1 of 1[^]*E5: miss/);
    ann.press('escape');
    await ann.sees('Ann wins!');
    ann.type('A');
    await ann.sees('Before shot');
    ann.type('ar');
    await ann.sees('No peeking');
  });

  test('is given in plain mode once the round is over', async () => {
    const ann = new RunningCommand(`${SHORT_MATCH} --plain`, { terminal: { columns: 80, rows: 24 } });
    const moves = ['a1 across', 'a1 across', 'j10', 'e5', 'a1\nb1'].map((move) => `\n${move}\n`).join('');
    ann.stdin.write(`/analysis\n${moves}/analysis\n/analysis 3\n/analysis them\n/analysis 9\n`);
    await ann.prints(/There is no shot 9: choose one from 1 to 3/);
    expect(ann.output).toMatch(/when the round is over[^]*^3\. B1: sunk[^]*^Skill: [^]*^ 1 +X 50 [^]*^1\. E5: miss/m);
  });
});
