import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from './command.ts';

export function wordFile(text: string | Uint8Array): string {
  const path = join(temporaryFolder(), 'mine.txt');
  writeFileSync(path, text);
  return path;
}

/** The command line of a solo round with this word. */
export const hiding = (word: string): string[] => ['play', 'hangman', '--words', wordFile(word)];
