import { parse } from 'node:path';
import type { ReadList } from '@crosscade/client/word-list';
import type { Result } from '@crosscade/core/kernel';
import { ok, printable } from '@crosscade/core/kernel';
import { bytesOf } from './input-file.ts';

/** A player's own list, titled as its file is named. */
export interface WordFile extends ReadList {
  readonly title: string;
}

export async function loadWordFile(path: string): Promise<Result<WordFile>> {
  const { MOST_LIST_BYTES, readWordList } = await import('@crosscade/client/word-list');
  const bytes = await bytesOf(path, { what: 'word list', most: MOST_LIST_BYTES, remedy: 'split it' });
  const list = bytes.ok ? readWordList(bytes.value) : bytes;
  return list.ok ? ok({ title: printable(parse(path).name), ...list.value }) : list;
}

export const skippedLines = ({ skipped }: Pick<ReadList, 'skipped'>): string[] =>
  skipped.map(({ line, reason }) => `Skipped on line ${line}: ${reason}.`);

/** One line for a screen, or null when nothing was skipped. */
export function skippedSummary({ skipped }: Pick<ReadList, 'skipped'>): string | null {
  const [first] = skipped;
  const more = skipped.length > 1 ? ` and ${skipped.length - 1} more` : '';
  return first ? `Skipped line ${first.line} (${first.reason})${more}.` : null;
}
