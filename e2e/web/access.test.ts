import { test } from 'vitest';
import { keysFor } from '../../packages/client/src/testing/tangram-keys.ts';
import { HOUSE, NOTATION } from '../../packages/core/src/testing/figures.ts';
import { audit } from './audit.ts';
import { loungeHost } from './hosts.ts';
import {
  button,
  challenge,
  describeInBrowser,
  enterLounge,
  giveName,
  link,
  makeInvite,
  PHONE,
  start,
  typeKeys,
  untilStatus,
} from './player.ts';
import { myBoard, openFigures } from './tangram-hands.ts';

const LOOKS = {
  'a dark desktop': { colorScheme: 'dark', viewport: { width: 1440, height: 900 } },
  'a light phone': { colorScheme: 'light', ...PHONE },
};

describeInBrowser('every screen passes axe and fits its width', (visit) => {
  test.for(Object.keys(LOOKS))('on %s', async (look) => {
    const { url } = await loungeHost();
    const page = await visit(`${url}#/play/tictactoe`, LOOKS[look]);
    await button(page, 'Start').waitFor();
    await audit(page, 'setup');
    await start(page, 'A friend here', 'Best of 3');
    await page.keyboard.type('1\n4\n2\n5\n3\n');
    await audit(page, 'tic-tac-toe');
    await page.keyboard.press('?');
    await audit(page, 'the guide');

    await page.goto(`${url}#/play/battleship`);
    await start(page, 'A friend here', 'Me');
    await typeKeys(page, '\nA1 across\nA1 down\n');
    await audit(page, 'placing');
    await typeKeys(page, 's\n\n\n\nB7\n');
    await untilStatus(page, 'Pass to Player 2');
    await audit(page, 'the curtain');
    await typeKeys(page, '\n');
    await audit(page, 'the battle');
    await button(page, 'Give up the round').click();
    await audit(page, 'a question');

    await page.goto(`${url}#/tangram/gallery`);
    await page.getByRole('button', { name: /^cat,/ }).click();
    await audit(page, 'the gallery');
    await openFigures(page, `house: ${NOTATION.house}\nhalf: L1 nw`);
    await button(page, 'Clear').click();
    await button(page, 'house').click();
    await audit(page, 'a figure file');
    await button(page, 'Play').click();
    await myBoard(page).waitFor();
    await page.keyboard.type(keysFor(HOUSE).join(''));
    await link(page, 'High scores').waitFor();
    await audit(page, 'a solved puzzle');
    await link(page, 'High scores').click();
    await page.getByRole('list', { name: 'house' }).waitFor();
    await audit(page, 'the high scores');
    await link(page, 'Play tangram').click();
    await start(page, 'The computer');
    await page.keyboard.press('1');
    await audit(page, 'a tangram race');

    await page.goto(`${url}#/`);
    await link(page, 'Continue').first().waitFor();
    await audit(page, 'the menu');
    await enterLounge(page, 'W'.repeat(24));
    await makeInvite(page);
    await audit(page, 'an empty lobby with an invite');

    const guest = await visit(`${url}#/join/STALE`, LOOKS[look]);
    await giveName(guest, ' ');
    await audit(guest, 'the invite page');
    await giveName(guest, 'Bo');
    await link(guest, 'Go to the lounge').waitFor();
    await audit(guest, 'a stale invite');
    await link(guest, 'Go to the lounge').click();
    await challenge(page, 'Bo');
    await button(guest, 'Accept').waitFor();
    await audit(guest, 'a challenge');
    await audit(page, 'the lobby');
    await button(page, 'Make an invite').click();
    await button(page, 'Make the link').waitFor();
    await audit(page, 'the terms of an invite');
  });
});
