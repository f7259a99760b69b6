import { expect, test } from 'vitest';
import { solve } from '../packages/ai/src/games/tangram/solver.ts';
import { keysFor } from '../packages/client/src/testing/tangram-keys.ts';
import { gallery } from '../packages/core/src/games/tangram/index.ts';
import { chromiumPath } from './browser.ts';
import { describeWith } from './needs.ts';
import { loungeProcess } from './processes.ts';
import { terminal, tmuxPath } from './terminal.ts';
import { button, giveName, untilStatus, useBrowser } from './web/player.ts';
import { dragPiece, myBoard, piecesThatAre, rivalsBoard } from './web/tangram-hands.ts';

const CAT = gallery().find(({ name }) => name === 'cat');

describeWith({ Chromium: chromiumPath, tmux: tmuxPath }, 'a tangram race', () => {
  const visit = useBrowser();

  test('keys in a terminal beat a pointer in a browser, with a weapon fired each way and a reload in the wind', async () => {
    const lounge = await loungeProcess();
    const ann = terminal(['play', 'tangram', '--figure', 'cat', '--lounge', lounge.url, '--name', 'Ann']);
    const [, link] = await ann.shows(/Invite: (http\S+)/);
    const bo = await visit(link);
    await giveName(bo, 'Bo');
    const [hers, his] = [keysFor(CAT), solve(CAT.outline)];
    const untilPieces = (state, count) => expect.poll(() => piecesThatAre(bo, state).count()).toBe(count);

    await ann.shows(/Make "cat"/);
    ann.type(hers.slice(0, 4).join(''));
    await rivalsBoard(bo).getByText('4 of 7 pieces').waitFor();
    for (const placement of his.slice(0, 3)) await dragPiece(bo, placement);
    await ann.shows(/Bo +3\/7/);

    await ann.shows(/8 Wind +ready +ready/);
    ann.type('8');
    await untilPieces('drifting', 3);
    await bo.reload();
    await myBoard(bo)
      .getByText(/^Wind! \d+ s$/)
      .waitFor();
    await untilPieces('drifting', 3);
    await dragPiece(bo, his[0]);
    await untilPieces('in place', 1);

    await button(bo, 'Blackout, ready').click();
    await ann.shows(/Lights out!/);
    expect(ann.screen()).toMatch(/8 Wind +used/);
    ann.type(hers.slice(4).join(''));
    await ann.shows(/You win!/);
    await untilStatus(bo, 'Ann wins.');
    expect(await rivalsBoard(bo).locator('[aria-label$=", in place"]').count()).toBe(7);
  });
});
