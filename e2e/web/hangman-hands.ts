import { expect } from 'vitest';
import { button, start, typeKeys } from './player.ts';

/** The word as a screen reader hears it, shortened to "C_T F__D". */
export async function pattern(page) {
  const label = await page.getByRole('img', { name: /^Word: / }).getAttribute('aria-label');
  const words = label.slice('Word: '.length).split(', space, ');
  return words.map((word) => word.replaceAll('blank', '_').replaceAll(' ', '')).join(' ');
}

export const untilPattern = (page, text) => expect.poll(() => pattern(page)).toBe(text);

export const lives = (page) => page.getByRole('img', { name: /(life|lives) left$/ }).getAttribute('aria-label');

/** Presses each letter, and waits for the referee's answer to it. */
export async function guess(page, letters) {
  for (const letter of letters) {
    await page.keyboard.press(letter);
    await page.getByRole('button', { name: new RegExp(`^${letter}, (right|wrong)$`, 'i') }).waitFor();
  }
}

export async function guessWord(page, word) {
  await button(page, /^Whole (word|phrase)$/).waitFor();
  await typeKeys(page, '\n');
  await page.getByLabel(/^The whole/).fill(word);
  await typeKeys(page, '\n');
}

export async function setWord(page, word, clue) {
  await page.getByLabel('Secret word').fill(word);
  if (clue) await page.getByLabel('Clue').fill(clue);
  await button(page, 'Set the word').click();
}

/** From the setup screen to Player 2's first guess at a word that Player 1 has set. */
export async function setForFriend(page, word, clue) {
  await start(page, 'A friend here', 'Them');
  await button(page, 'Lift the curtain').click();
  await setWord(page, word, clue);
  await button(page, 'Lift the curtain').click();
  await button(page, /^Whole (word|phrase)$/).waitFor();
}

export async function pasteList(page, text) {
  await button(page, 'Use my own words').click();
  await page.getByLabel('Words', { exact: true }).fill(text);
  await button(page, 'Use this list').click();
  await page.getByRole('radio', { name: 'My list', checked: true }).waitFor();
}
