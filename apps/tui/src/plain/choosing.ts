import type { Choices } from '@crosscade/core/client';
import { against, catalog, parseLevel } from '@crosscade/core/client';
import type { Result } from '@crosscade/core/kernel';
import { ok } from '@crosscade/core/kernel';

/** Alone, `words` are a level, a theme or both. After "reverse" a level is the computer's. */
async function hangmanChosen(last: Choices, words: string): Promise<Result<Choices>> {
  const { findTheme } = await import('@crosscade/core/client/hangman');
  const [first = '', ...rest] = words.split(/\s+/);
  if (first.toLowerCase() === 'reverse') return opposed(last, rest.join(' '));
  const alone = against(last, 'alone');
  if (alone.terms.game !== 'hangman') return ok(alone);
  const all = [first, ...rest].filter((word) => word !== '');
  const [level = alone.terms.options.level] = all.map(parseLevel).flatMap((read) => (read.ok ? [read.value] : []));
  const theme = findTheme(all.filter((word) => !parseLevel(word).ok).join(' ') || alone.terms.options.theme);
  if (!theme.ok) return theme;
  return ok({ ...alone, terms: { ...alone.terms, options: { ...alone.terms.options, level, theme: theme.value } } });
}

/** `words` are a level, or "watch" and two levels. */
function opposed(last: Choices, words: string): Result<Choices> {
  const [word = '', north, south] = words.split(/\s+/);
  const watching = word.toLowerCase() === 'watch' && catalog[last.terms.game].opponents.includes('watch');
  const level = parseLevel((watching ? south : words) || last.level);
  if (!level.ok) return level;
  const choices = against({ ...last, level: level.value }, watching ? 'watch' : 'computer');
  if (!watching || north === undefined) return ok(choices);
  const first = parseLevel(north);
  return first.ok ? ok({ ...choices, firstLevel: first.value }) : first;
}

/** Last time's choices, changed by what was typed after the game. */
export async function chosen(last: Choices, words: string): Promise<Result<Choices>> {
  if (words.toLowerCase() === 'friend') return ok(against(last, 'device'));
  return last.terms.game === 'hangman' ? hangmanChosen(last, words) : opposed(last, words);
}
