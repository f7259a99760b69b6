import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NOTATION } from '@crosscade/core/testing';
import { temporaryFolder } from './command.ts';

export const HOUSE_AND_TOWER = `house: ${NOTATION.house}\ntower: ${NOTATION.tower}\n`;

/** Gives the path of a file called "mine.txt". */
export function figureFile(content: string | Uint8Array = HOUSE_AND_TOWER): string {
  const path = join(temporaryFolder(), 'mine.txt');
  writeFileSync(path, content);
  return path;
}
