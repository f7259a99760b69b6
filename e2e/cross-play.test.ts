import { expect, test } from 'vitest';
import { chromiumPath } from './browser.ts';
import { describeWith } from './needs.ts';
import { loungeProcess } from './processes.ts';
import { terminal, tmuxPath } from './terminal.ts';
import {
  button,
  cellsIn,
  challenge,
  enterLounge,
  giveName,
  grid,
  moves,
  statusBar,
  untilStatus,
  useBrowser,
} from './web/player.ts';

const cell = (page, gridName, name) => grid(page, gridName).getByRole('button', { name: new RegExp(`^${name}, `) });

describeWith({ Chromium: chromiumPath, tmux: tmuxPath }, 'a terminal against a browser', () => {
  const visit = useBrowser();

  /** Ann invites from a terminal, and Bo opens her link. */
  async function meet(...args) {
    const lounge = await loungeProcess();
    const ann = terminal(['play', ...args, '--lounge', lounge.url, '--name', 'Ann', '--first', 'me']);
    const [, link] = await ann.shows(/Invite: (http\S+)/);
    const bo = await visit(link);
    await giveName(bo, 'Bo');
    async function crash(meanwhile) {
      await lounge.kill('SIGKILL');
      await ann.shows(/Reconnecting/);
      await statusBar(bo)
        .getByText(/Reconnecting/)
        .waitFor();
      meanwhile();
      await lounge.restart();
      await bo.reload();
    }
    return { ann, bo, crash };
  }

  test('play a whole Battleship match, through a killed lounge and a reloaded page', async () => {
    const { ann, bo, crash } = await meet('battleship');
    await ann.shows(/Place your fleet/);
    for (const row of [1, 3, 5, 7, 9]) ann.enter(`A${row} across`);
    ann.press('Enter');
    await button(bo, 'Ready').click();
    await untilStatus(bo, "Ann's shot.");
    const hisShips = await cellsIn(grid(bo, 'Your fleet'), 'ship');
    // He sinks her destroyer, and then searches the rows that she left empty.
    const hisShots = ['A9', 'B9', ...[2, 4].flatMap((row) => [...'ABCDEFG'].map((column) => column + row))];
    expect(hisShips).toHaveLength(17);

    for (const [turn, target] of hisShips.entries()) {
      await ann.shows(/Your shot/);
      // She fires this one while the lounge is dead.
      if (turn === 8) await crash(() => ann.enter(target));
      else ann.enter(target);
      await ann.shows(new RegExp(`You fired at ${target}: (hit|sunk)|You win`));
      if (turn === hisShots.length) break;
      await cell(bo, 'Enemy waters', hisShots[turn]).click();
      await ann.shows(new RegExp(`Bo fired at ${hisShots[turn]}: ${['hit', 'sunk your destroyer'][turn] ?? 'miss'}`));
    }

    await ann.shows(/You win!/);
    await untilStatus(bo, 'Ann wins.');
    expect((await moves(bo)).filter((line) => line.includes(' fired at '))).toHaveLength(33);
    expect(await cellsIn(grid(bo, 'Your fleet'), 'sunk')).toEqual(hisShips);
    expect(await cellsIn(grid(bo, 'Enemy waters'), 'sunk')).toEqual(['A9', 'B9']);
    expect((await cellsIn(grid(bo, 'Enemy waters'), 'ship')).join(' ')).toBe(
      'A1 B1 C1 D1 E1 A3 B3 C3 D3 A5 B5 C5 A7 B7 C7',
    );
  });

  test('play a whole tic-tac-toe match, through a killed lounge and a reloaded page', async () => {
    const { ann, bo, crash } = await meet('tictactoe');
    for (const [hers, his] of [
      ['1', '5'],
      ['2', '3'],
      ['9', '7'],
    ]) {
      await ann.shows(/Your move, as X/);
      if (hers === '2') await crash(() => ann.enter(hers));
      else ann.enter(hers);
      await cell(bo, 'Board', his).click();
      await ann.shows(new RegExp(`Bo put O on ${his}|Bo wins`));
    }
    await ann.shows(/Bo wins\./);
    await untilStatus(bo, 'You win!');
    expect([await cellsIn(bo, 'X'), await cellsIn(bo, 'O')]).toEqual([
      ['1', '2', '9'],
      ['3', '5', '7'],
    ]);
  });

  test('meet in the lounge that the terminal hosts, by the link that it shows', async () => {
    const ann = terminal(['host', '--port', '0', '--name', 'Ann']);
    const [, link] = await ann.shows(/Lounge: (http:\/\/localhost:\d+\/)/);
    const bo = await enterLounge(await visit(link), 'Bo');
    await challenge(bo, 'Ann', 'Tic-tac-toe', 'Me');
    await ann.shows(/Bo challenges you to Tic-tac-toe/);
    ann.press('Enter');
    await cell(bo, 'Board', '5').click();
    await ann.shows(/Bo put X on 5/);
    ann.press('C-c');
    await ann.shows(/Bo is playing in your lounge/);
    ann.press('C-c');
    await ann.shows(/exit 0/);
  });
});
