import type { Terms } from '@crosscade/core/client';
import { findTheme, withWordsFrom } from '@crosscade/core/client/hangman';
import type { Result } from '@crosscade/core/kernel';
import { ok, printable } from '@crosscade/core/kernel';
import type { Arcade } from '../../arcade.ts';
import { loadWordFile, skippedLines, skippedSummary } from '../../platform/word-file.ts';
import type { World } from '../../platform/world.ts';
import { usable } from '../../commands/arguments.ts';

export interface WordFlags {
  readonly theme?: string;
  readonly words?: string;
  readonly reverse?: true;
  readonly seed?: string;
}

interface Dealt {
  readonly terms: Terms<'hangman'>;
  readonly prepare?: (arcade: Arcade) => void;
}

/** Enough to show what is wrong with a file. `crosscade words` lists them all. */
const MOST_SKIPS_TOLD = 20;

export async function dealWords(world: World, terms: Terms<'hangman'>, flags: WordFlags): Promise<Result<Dealt>> {
  const { theme = 'any', words: path, seed = crypto.randomUUID() } = flags;
  if (path === undefined)
    return ok({ terms: { ...terms, options: { ...terms.options, theme: usable(findTheme(theme)) } } });
  const file = await loadWordFile(path);
  if (!file.ok) return file;
  const { skipped } = file.value;
  const more = skipped.length - MOST_SKIPS_TOLD;
  const lines = skippedLines({ skipped: skipped.slice(0, MOST_SKIPS_TOLD) });
  if (more > 0) lines.push(`Skipped ${more} more: "crosscade words ${path}" lists them.`);
  for (const line of lines) world.stderr.write(`${printable(line)}\n`);
  // The full screen hides standard error until the player leaves.
  const prepare = (arcade: Arcade): void => arcade.announce(skippedSummary(file.value));
  return ok({ terms: withWordsFrom(terms, file.value, seed), prepare });
}
