import { parse } from 'node:path';
import { grouped } from '@crosscade/client';
import type { Draft, Preview } from '@crosscade/client/word-list';
import { languageName, MOST_LIST_BYTES, openListFile } from '@crosscade/client/word-list';

import type { Result } from '@crosscade/core/kernel';
import { ok, printable, refuse } from '@crosscade/core/kernel';
import { bytesOf } from './input-file.ts';
import type { World } from './world.ts';

/** `naming` is how an encoding is named where the path was given. */
export async function loadWordFile(path: string, encoding?: string, naming?: string): Promise<Result<Draft>> {
  const bytes = await bytesOf(path, { what: 'word list', most: MOST_LIST_BYTES, remedy: 'split it' });
  const file = bytes.ok ? await openListFile(bytes.value, encoding, naming) : bytes;
  return file.ok ? ok({ ...file.value, name: printable(parse(path).name) }) : file;
}

export const pastedDraft = (text: string, { mostPasted = Infinity }: World): Result<Draft> =>
  text.length > mostPasted
    ? refuse(`A paste can have ${grouped(mostPasted)} characters here: paste a part of the list.`)
    : ok({ text, name: 'My words' });

export const wordLines = (words: Preview['words']): string[] =>
  words.map(({ text, clue }) => (clue === null ? text : `${text}  (clue: ${clue})`));

export const skippedLines = (skipped: Preview['skipped']): string[] =>
  skipped.map(({ line, reason }) => `Skipped on line ${line}: ${reason}.`);

export const aboutLines = ({ title, language, header }: Preview): string[] => [
  `Title: ${title}`,
  `Language: ${languageName(language)} (${language})`,
  ...(header.length > 0 ? [`Header: ${header.length > 1 ? 'lines' : 'line'} ${header.join(', ')}`] : []),
];

/** One line for a screen, or null when there is nothing to point out. */
export function skippedSummary({ skipped, remarks }: Preview): string | null {
  const [first] = skipped;
  const more = skipped.length > 1 ? ` and ${skipped.length - 1} more` : '';
  return [...(first ? [`Skipped line ${first.line} (${first.reason})${more}.`] : []), ...remarks].join(' ') || null;
}
