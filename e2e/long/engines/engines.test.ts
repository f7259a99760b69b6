import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { enter, inviteFrom } from '../../../apps/lounge/src/testing/harness.ts';
import { solve } from '../../../packages/ai/src/games/tangram/solver.ts';
import { offerWords, until } from '../../../packages/client/src/index.ts';
import { unwrap } from '../../../packages/core/src/kernel/index.ts';
import { NOTATION, TOWER } from '../../../packages/core/src/testing/figures.ts';
import { describeWith } from '../../needs.ts';
import { loungeProcess } from '../../processes.ts';
import { PHONE } from '../../web/player.ts';
import { dragPiece, mouseOf } from '../../web/tangram-hands.ts';
import { firefox } from './firefox.ts';
import { visitorOn } from './visitor.ts';
import { webkit } from './webkit.ts';

const HANGMAN = { game: 'hangman', options: { players: 1, theme: 'house' }, rounds: 1 };

async function giveName(page, name) {
  await page.press('Name');
  await page.type(`${name}\n`);
}

async function winsAMatch(page, { url }, look) {
  const bo = await enter({ localUrl: url }, 'Bo');
  const code = await inviteFrom(bo, { game: 'tictactoe', options: {}, first: 1 });
  await page.goto(`${url}#/join/${code}`);
  await giveName(page, 'Ann');
  const { table } = await until(bo, (lobby) => lobby.table !== null);
  async function exchange(hers, his) {
    await page.press(`${hers}, empty`);
    await until(table, ({ actors }) => actors.includes(0));
    unwrap(await table.play({ cell: his }));
    await page.hasLabel(`${his}, O`);
  }
  await exchange(1, 4);
  await page.reload();
  await exchange(2, 5);
  await page.press('3, empty');
  await page.reads('You win!');
  await look('match');
  await page.press('Leave');
  await page.reads(/Make an invite/i);
  await look('lobby');
  bo.close();
}

/** Runs in the page: no driver can work the system's file dialog. */
function chooseFile(text) {
  const [input, chosen] = [document.querySelector('input[type=file]'), new DataTransfer()];
  chosen.items.add(new File([text], 'mine.txt'));
  input.files = chosen.files;
  input.dispatchEvent(new Event('change', { bubbles: true }));
}

async function buildsAFigure(page, { url }, look) {
  await page.goto(`${url}#/tangram/gallery`);
  await page.press('My file');
  await page.reads(/Open a figure file/i);
  await page.call(chooseFile, `tower: ${NOTATION.tower}\n`);
  await page.press('tower');
  await page.press('Play');
  // The tray comes up where Play was, and for a moment a press there counts as a slip.
  await page.hasLabel('^Your board$');
  await expect.poll(() => page.evaluate('document.querySelector(".shield, dialog[open]") === null')).toBe(true);
  // WebKit's driver loses a wheel's second notch and a second button, so keys turn the piece in hand.
  const hands = { ...mouseOf(page), turn: () => page.type('e'), flip: () => page.type('w') };
  const [last, ...others] = solve(TOWER.outline);
  for (const placement of others) await dragPiece(page, placement, hands);
  await look('tangram');
  await dragPiece(page, last, hands);
  await page.reads('You win!');
}

/** On plain http, as in a classroom, where a browser withholds much of what it gives to `localhost`. */
async function sitsALesson(page, { url, classUrl, hostLink }, look) {
  const teacher = await enter({ localUrl: url }, 'Lee', { key: (await hostLink()).split('/').at(-1) });
  const order = async (request) => unwrap(await teacher.contest({ type: 'contest', ...request }));
  await page.goto(`${classUrl}#/lounge`);
  expect(await page.evaluate('isSecureContext')).toBe(false);
  await giveName(page, 'Cy');
  await page.reads(/Make an invite/i);

  await offerWords(teacher, { title: 'Week 3', words: [{ text: 'otter', clue: 'It swims' }] });
  const { contest: id } = await order({ act: 'create', contest: { kind: 'class', terms: HANGMAN } });
  await order({ act: 'start', id });
  async function guess(letter, verdict) {
    await page.press(`${letter}, .*`);
    await page.hasLabel(`^${letter}, ${verdict}$`);
  }
  await guess('T', 'right');
  await guess('Z', 'wrong');
  await page.reload();
  await page.hasLabel('^Word: blank T T blank blank$');
  await look('class');
  for (const letter of 'OE') await guess(letter, 'right');
  await page.press('R, .*');
  await page.press('See how you did');
  await page.reads('You solved 1 of 1');
  const { results } = await order({ act: 'results', id });
  expect(results.rounds).toMatchObject([{ name: 'Cy', verdict: 'won', mistakes: 1 }]);
}

async function outlastsTheLounge(page, { classUrl, kill }, look) {
  await page.goto(classUrl);
  // The lounge's card moves the rest of the menu down when it comes.
  await page.reads('You are here as Cy');
  await page.press('Download now');
  await page.reads(/Ready for offline play/);
  await kill();
  await page.evaluate('location.hash = "#/play/tictactoe"');
  await page.press('Start');
  await page.hasLabel('^9, ');
  await look('offline');
}

for (const { name, needs, untrustedHost, open } of [firefox, webkit]) {
  describeWith(needs, name, () => {
    test("at a phone's size, plays a lounge match, a tangram and a class round, through reloads, and then offline", async () => {
      const lounge = await loungeProcess(undefined, ['--public-url', `http://${untrustedHost}/`]);
      const classUrl = lounge.url.replace('localhost', untrustedHost);
      const page = visitorOn(await open(PHONE.viewport));
      async function look(screen) {
        const { SCREENSHOTS } = process.env;
        if (SCREENSHOTS) writeFileSync(join(SCREENSHOTS, `${name}-${screen}.png`), await page.screenshot());
        expect(await page.overflow(), `pixels beside the ${screen} screen`).toBe(0);
      }
      for (const part of [winsAMatch, buildsAFigure, sitsALesson, outlastsTheLounge]) {
        await part(page, { ...lounge, classUrl }, look);
        expect(await page.faults(), part.name).toBe('');
      }
    });
  });
}
