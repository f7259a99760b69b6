import { keysFor } from '../../packages/client/src/testing/tangram-keys.ts';
import { gallery } from '../../packages/core/src/games/tangram/index.ts';
import { guessWord, pasteList } from '../web/hangman-hands.ts';
import { button, enterLounge, start, untilStatus } from '../web/player.ts';
import { untilStored } from '../web/storage.ts';
import { beatFriend } from '../web/tictactoe-hands.ts';
import { dumpStorage } from './browser-storage.ts';

/** Cy visits the lounge, mutes the sound, ends a round of each game, and closes the page on a running stopwatch. */
export async function playInBrowser(page, url) {
  await button(page, 'Mute').click();
  await page.goto(`${url}#/lounge`);
  await enterLounge(page, 'Cy');

  await page.goto(`${url}#/play/tictactoe`);
  await beatFriend(page);

  await page.goto(`${url}#/play/hangman`);
  await pasteList(page, 'word,clue\ncafé,Serves coffee');
  await start(page);
  await guessWord(page, 'cafe');
  await untilStatus(page, 'You win!');

  await page.goto(`${url}#/play/battleship`);
  await start(page, 'Hard', 'Me');
  await button(page, 'Ready').click();
  await button(page, 'A1, unknown').click();
  await button(page, 'A1, unknown').waitFor({ state: 'detached' });
  await button(page, 'Give up the round').click();
  await untilStatus(page, /gave up/);

  await page.goto(`${url}#/play/tangram`);
  await start(page);
  const name = await page.getByRole('region', { name: 'Target' }).getByRole('heading').textContent();
  const keys = keysFor(gallery().find((figure) => figure.name === name));
  await page.keyboard.type(keys.join(''));
  await untilStatus(page, /solved|win/i);

  await page.goto(`${url}#/play/tangram`);
  await start(page);
  await untilStored(page, '"unfinished":true');
  await page.goto(`${url}lounge.json`);
  return dumpStorage(page);
}
