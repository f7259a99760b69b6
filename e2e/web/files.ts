import { buffer } from 'node:stream/consumers';
import { button } from './player.ts';

/** Presses a button that hands over a file, and gives that file. */
export async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: download.suggestedFilename(), text: String(await buffer(await download.createReadStream())) };
}

export const upload = (page, label, name, contents) =>
  page.getByLabel(label).setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(contents) });
