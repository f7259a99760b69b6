import { expect, test } from 'vitest';
import { guess, pasteList } from '../web/hangman-hands.ts';
import { staticHost } from '../web/hosts.ts';
import { button, describeInBrowser, grid, link, start, typeKeys, untilStatus } from '../web/player.ts';

function noteMotion() {
  window.moved = [];
  for (const type of ['animationstart', 'transitionstart']) addEventListener(type, () => window.moved.push(type), true);
}

const hasMoved = (page) => page.evaluate(() => window.moved.length + document.getAnimations().length > 0);

/** What each of these drawings is made of, with its colours left out. */
const shapesOf = (drawings) =>
  drawings.evaluateAll((all) =>
    all.map((drawing) => [...drawing.children].map((part) => part.tagName + (part.getAttribute('d') ?? '')).join()),
  );

describeInBrowser('without motion, and without colour', (visit) => {
  async function winHangman(reducedMotion) {
    const page = await visit(await staticHost(), { reducedMotion, prepare: (tab) => tab.addInitScript(noteMotion) });
    await link(page, 'Hangman').click();
    await pasteList(page, 'ox');
    await start(page);
    await guess(page, 'qox');
    await untilStatus(page, 'You win!');
    return page;
  }

  test('things move, unless the player has asked for less motion', async () => {
    const lively = await winHangman('no-preference');
    await expect.poll(() => hasMoved(lively)).toBe(true);
    expect(await hasMoved(await winHangman('reduce'))).toBe(false);
  });

  test('a miss, a hit and a sunk ship differ in shape', async () => {
    const page = await visit(`${await staticHost()}#/play/battleship`);
    await start(page, 'A friend here', 'Quick', 'Me');
    const fleet = '\nA1 across\nA3 across\nA5 across\nA7 across\n\n';
    await typeKeys(page, `${fleet}${fleet}\nA7\nB7\nA1\nJ10\n`);
    await untilStatus(page, 'Pass to Player 2');
    await typeKeys(page, '\n');
    await button(grid(page, 'Your fleet'), 'J10, miss').waitFor();
    const pegs = ['miss', 'hit', 'sunk'].map((kind) => shapesOf(page.locator(`.${kind} > .peg`).first()));
    expect(new Set((await Promise.all(pegs)).flat()).size).toBe(3);
  });

  test('the seven pieces each show a number of their own', async () => {
    const page = await visit(`${await staticHost()}#/play/tangram`);
    await start(page);
    const labels = await page.locator('[data-slot]').allInnerTexts();
    expect(labels.map((label) => label.trim())).toEqual([...'1234567']);
  });
});
