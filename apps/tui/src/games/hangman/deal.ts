import type { GivenFlags, Terms } from '@crosscade/client';
import { valuesOf } from '@crosscade/client';
import { withWordsFrom } from '@crosscade/client/hangman';
import type { Result } from '@crosscade/core/kernel';
import { ok, printable } from '@crosscade/core/kernel';
import type { Arcade } from '../../arcade.ts';
import { loadWordFile, skippedLines, skippedSummary } from '../../platform/word-file.ts';
import type { World } from '../../platform/world.ts';
import type { Dealt } from '../terminal-game.ts';

/** Enough to show what is wrong with a file. `crosscade words` lists them all. */
const MOST_SKIPS_TOLD = 20;

export async function dealWords(
  world: World,
  terms: Terms<'hangman'>,
  flags: GivenFlags,
  seed: string,
): Promise<Result<Dealt<'hangman'>>> {
  const path = valuesOf(flags, 'words').at(-1);
  if (path === undefined) return ok({ terms });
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
