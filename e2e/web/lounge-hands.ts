import { expect } from 'vitest';
import { button, challenge, giveName } from './player.ts';

export const chat = (page) => page.getByRole('log', { name: 'Chat' });

export const message = (page) => page.getByRole('textbox', { name: 'Message' });

export const players = (page) => page.getByRole('list', { name: 'Players' }).getByRole('listitem');

export const shows = (page, text) => page.getByRole('main').getByText(text).waitFor();

export const alerts = (page, text) => page.getByRole('alert').getByText(text).waitFor();

export const hears = (page, line) =>
  expect.poll(() => chat(page).getByRole('listitem').allInnerTexts()).toContain(line);

export async function say(page, text) {
  await message(page).fill(text);
  await page.keyboard.press('Enter');
}

/** Seats two players who are in the lobby, and waits until both see the board. */
export async function pair(challenger, challenged, name, ...options) {
  await challenge(challenger, name, ...options);
  await button(challenged, 'Accept').click();
  for (const page of [challenger, challenged]) await button(page, 'Guide').waitFor();
}

export async function takeTurns(pages, cells) {
  for (const [turn, cell] of cells.entries()) {
    await button(pages[turn % 2], `${cell}, empty`).click();
    for (const page of pages) await button(page, `${cell}, ${'XO'[turn % 2]}`).waitFor();
  }
}

export async function handoverLink(page) {
  await button(page, 'Continue on another device').click();
  return page.getByRole('textbox', { name: 'Link to your place' }).inputValue();
}

/** On a page that has opened the host link. */
export async function becomeHost(page, name) {
  await giveName(page, name);
  await page.getByRole('heading', { name: 'House rules' }).waitFor();
  return page;
}

export async function answerPrompt(page, label, text) {
  await page.getByRole('dialog').getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}
