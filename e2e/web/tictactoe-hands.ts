import { button, choose, start, untilStatus } from './player.ts';

/** X takes the top row, after O has answered the corner on an edge. */
export const X_WINS = [1, 4, 2, 5, 3];

export async function mark(page, cells) {
  for (const cell of cells) {
    await button(page, `${cell}, empty`).click();
    await page.getByRole('button', { name: new RegExp(`^${cell}, [XO]$`) }).waitFor();
  }
}

/** From the setup screen to the end of a round that the first player wins against a friend called Player 2. */
export async function beatFriend(page) {
  await choose(page, 'A friend here');
  await page.getByLabel('Friend', { exact: true }).fill('Player 2');
  await start(page, 'Me');
  await mark(page, X_WINS);
  await untilStatus(page, /wins!$/);
}
