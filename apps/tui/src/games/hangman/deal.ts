import type { GivenFlags, Terms } from '@crosscade/client';
import { valuesOf } from '@crosscade/client';
import { withWordsFrom } from '@crosscade/client/hangman';
import { languageName, THEME_LANGUAGES } from '@crosscade/core/games/hangman';
import type { Result } from '@crosscade/core/kernel';
import { ok, printable } from '@crosscade/core/kernel';
import type { Arcade } from '../../arcade.ts';
import { UsageError } from '../../commands/arguments.ts';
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
  const [path, encoding, columns] = ['words', 'encoding', 'columns'].map((flag) => valuesOf(flags, flag).at(-1));
  const { players, language } = terms.options;
  if (path === undefined && players === 1 && language && !Object.hasOwn(THEME_LANGUAGES, language))
    throw new UsageError(`The themes come in en, es, fr and de: for ${languageName(language)}, add --words FILE.`);
  if (path === undefined) return ok({ terms });
  const [said] = flags.findLast(([name]) => name === 'header' || name === 'no-header') ?? [];
  const header = said === undefined ? undefined : said === 'header';
  const list = await (
    await import('./list-flags.ts')
  ).readByFlags(world, path, { language, encoding, columns, header });
  if (!list.ok) return list;
  const { skippedLines, skippedSummary } = await import('../../platform/word-file.ts');
  const { skipped, remarks } = list.value;
  const more = skipped.length - MOST_SKIPS_TOLD;
  const lines = skippedLines(skipped.slice(0, MOST_SKIPS_TOLD));
  if (more > 0) lines.push(`Skipped ${more} more: "crosscade words ${path}" lists them.`);
  for (const line of [...lines, ...remarks]) world.stderr.write(`${printable(line)}\n`);
  // The full screen hides standard error until the player leaves.
  const prepare = (arcade: Arcade): void => arcade.announce(skippedSummary(list.value));
  return ok({ terms: withWordsFrom(terms, list.value, seed), prepare });
}
