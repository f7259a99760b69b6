import { MENU_QUESTION } from '@crosscade/client';
import { FakeClock } from '@crosscade/core/testing';
import { describe, expect, test } from 'vitest';
import { Seat } from '../../testing/seat.ts';

/** Where a cell is in the grid with this title, at 80×24. */
async function cellIn(seat, title, name) {
  const { x, y } = await seat.find(` ${title} `);
  return { x: x + 3 + 3 * 'ABCDEFGHIJ'.indexOf(name[0]), y: y + 1 + Number(name.slice(1)) };
}

/** Every row of the screen, with the colours of its cells. */
function looksOf({ emulator, lines }) {
  return lines.map((text, y) => {
    const cells = Array.from({ length: emulator.cols }, (_, x) => emulator.buffer.active.getLine(y).getCell(x));
    return [text, cells.map((cell) => `${cell.getFgColor()}/${cell.getBgColor()}`).join(' ')];
  });
}

describe('tic-tac-toe', () => {
  test('is played to its end by keys and clicks, and again on one key', async () => {
    const ann = new Seat('play tictactoe --two-players --first me');
    await ann.sees("Ann's move, as X.");
    ann.press('enter', 'enter');
    await ann.sees('Cell 5 is already taken.');
    ann.press('up', 'enter');
    await ann.click(' 7  ');
    ann.type('1\r3\r');
    await ann.sees(/1 : 0[^]*Ann wins!/);
    ann.type('r');
    await ann.sees(/0 : 0[^]*Ann's move/);
  });

  test('is played from the menu to its end and back by the mouse alone', async () => {
    const ann = new Seat('');
    for (const label of ['Tic-tac-toe', 'A friend here', 'Me ', 'Start']) await ann.click(label);
    await ann.sees("Ann's move");
    const { x, y } = await ann.find('┃ 5');
    for (const [across, down] of [
      [-1, -1],
      [-1, 0],
      [0, -1],
      [0, 0],
      [1, -1],
    ])
      await ann.click({ x: x + 7 + 15 * across, y: y + 2 + 6 * down });
    await ann.sees('Ann wins!');
    await ann.click('[ Leave ]');
    await ann.sees(MENU_QUESTION);
  });

  test('takes a move while the coin is still in the air', async () => {
    const ann = new Seat('play tictactoe --two-players', { clock: new FakeClock() });
    await ann.sees('Coin toss');
    ann.press('enter');
    await ann.sees('put X on 5');
    expect(ann.text).not.toContain('Coin toss');
  });

  test('tells who starts only once the coin has landed', async () => {
    const clock = new FakeClock();
    const ann = new Seat('play tictactoe --two-players', { clock });
    await ann.sees('Who will start?');
    expect(ann.text).not.toMatch(/won the toss|'s move|[▶◀]/);
    clock.advance(1_000);
    await ann.sees(/won the toss[^]*starts![^]*'s move/);
  });

  test('obeys the keys that its menu names while the menu is open', async () => {
    const ann = new Seat('play tictactoe --two-players --first me');
    await ann.sees("Ann's move");
    ann.press('escape');
    await ann.sees(/Moves so far +\//);
    ann.type('/');
    await ann.sees('Tic-tac-toe: moves');
    ann.press('escape');
    await ann.sees('Esc menu');
  });

  test('shrunk to 20×5 shows a notice, ignores keys, and comes back as it was', async () => {
    const ann = new Seat('play tictactoe --two-players --first me');
    await ann.sees("Ann's move");
    ann.press('enter');
    await ann.sees("Player 2's move");
    const before = ann.lines.map((line) => line.trimEnd());
    ann.resize(20, 5);
    await ann.sees('Too small');
    ann.type('1\r');
    ann.resize(80, 24);
    await expect.poll(() => ann.lines.map((line) => line.trimEnd())).toEqual(before);
  });

  test('has a guide on top of the game, and asks before a person is given the win', async () => {
    const ann = new Seat('play tictactoe --two-players --first me');
    await ann.sees("Ann's move");
    ann.type('?');
    await ann.sees('Whoever starts is X.');
    ann.press('escape', 'escape', 'up', 'enter');
    await ann.sees('Leave the match? Player 2 will win it.');
    ann.press('enter');
    await ann.seesNo('Leave the match?');
    ann.press('escape', 'up', 'enter', 'left', 'enter');
    await ann.sees(MENU_QUESTION);
  });
});

test.each([
  ['tictactoe', ''],
  ['battleship --fleet 1', 'a1\r\r'],
  ['hangman --two-players', ''],
])('until the coin lands in %s, no cell of the screen tells who has won it', async (game, placing) => {
  const byWinner = new Map();
  for (let seed = 1; byWinner.size < 2; seed++) {
    const clock = new FakeClock();
    const ann = new Seat(`play ${game} --first toss --seed ${seed}`, { clock });
    await ann.sees('Esc menu');
    ann.type(placing);
    await ann.sees(/Coin toss[^]*Who will start\?[^]*Esc menu/);
    const inTheAir = looksOf(ann);
    clock.advance(1_000);
    byWinner.set(await ann.sees(/(\w+) starts!/), inTheAir);
    await ann.stop();
  }
  const [one, other] = byWinner.values();
  expect(one).toEqual(other);
});

describe('Battleship', () => {
  test('ships are typed, dragged and turned, and a bad position says why', async () => {
    const ann = new Seat('play battleship --fleet 3,2');
    await ann.sees('Place your fleet.');
    ann.type('a1 across\ra5 across\r');
    await ann.sees(/cruiser +A1 across[^]*destroyer +A5 across/);
    ann.drag(await cellIn(ann, 'Your fleet', 'B5'), await cellIn(ann, 'Your fleet', 'D1'));
    await ann.sees('The destroyer overlaps the cruiser at C1.');
    ann.drag(await cellIn(ann, 'Your fleet', 'D1'), { x: 79, y: 8 });
    await ann.sees(/destroyer +I4 across/);
    await ann.click(await cellIn(ann, 'Your fleet', 'I4'));
    await ann.sees(/destroyer +I4 down/);
  });

  test('is played to its end by the mouse alone', async () => {
    const ann = new Seat('play battleship --two-players --first me --fleet 1');
    for (const name of ['Ann', 'Player 2']) {
      await ann.sees(`Pass to ${name}.`);
      await ann.click('Lift the curtain');
      await ann.click('The fog');
      const berth = await ann.sees(/patrol boat +([A-J]\d+)/);
      ann.drag(await cellIn(ann, `${name}'s fleet`, berth), await cellIn(ann, `${name}'s fleet`, 'C3'));
      await ann.click('Ready');
    }
    await ann.sees('Pass to Ann.');
    await ann.click('Lift the curtain');
    await ann.click(await cellIn(ann, "Player 2's waters", 'C3'));
    await ann.sees('Ann wins!');
  });

  test('a click and a typed cell are one cell, and a second shot at it keeps the turn', async () => {
    const clock = new FakeClock();
    const ann = new Seat('play battleship --first me', { clock });
    await ann.click('Ready');
    await ann.sees('Your shot.');
    await ann.click(await cellIn(ann, "Computer's waters", 'A10'));
    await ann.sees(/You fired at A10[^]*Computer's shot/);
    clock.advance(1_000);
    await ann.sees('Your shot.');
    ann.type('10a\r');
    await ann.sees(/Your shot[^]*already fired at A10/);
    ann.type('k1\r');
    await ann.sees('columns run from A to J');
  });

  test('the narrow list beside the largest grids gives a shot one row', async () => {
    const clock = new FakeClock();
    const ann = new Seat('play battleship --first me', { clock, terminal: { columns: 160, rows: 48 } });
    await ann.click('Ready');
    await ann.sees('Your shot.');
    ann.type('j10\r');
    await ann.sees(/│ You J10 (miss|hit) +│/);
    clock.advance(1_000);
    await ann.sees(/│ Computer [A-J]\d+ (miss|hit) +│/);
  });

  test.each([
    [80, 24],
    [120, 36],
    [160, 48],
  ])(
    'on one device at %i×%i, a curtain hides the fleets, a wreck is crossed off and the end shows both',
    async (columns, rows) => {
      const ann = new Seat('play battleship --two-players --first me --fleet 1', { terminal: { columns, rows } });
      for (const name of ['Ann', 'Player 2']) {
        await ann.sees(`Pass to ${name}.`);
        expect(ann.text).not.toContain("'s fleet");
        ann.type('\ra1\r\r');
      }
      await ann.sees('Pass to Ann.');
      ann.type('\ra1\r');
      await ann.sees(/Ann's fleet.*Player 2's fleet[^]*■ patrol boat +x patrol boat[^]*Ann wins!/);
    },
  );
});
