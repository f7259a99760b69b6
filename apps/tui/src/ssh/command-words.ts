import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';

const MOST_CHARACTERS = 1_000;

/** Splits what follows `ssh HOST` at its spaces, but for those in quotes. No shell sees it, so nothing else is special. */
export function wordsOf(command: string): Result<string[]> {
  if (command.length > MOST_CHARACTERS) return refuse(`A command can have ${MOST_CHARACTERS} characters: shorten it.`);
  const found = command.matchAll(/"([^"]*)"|'([^']*)'|\S+/g);
  const words = Array.from(found, ([bare, double, single]) => double ?? single ?? bare);
  // The arcade's own hints begin with its name.
  return ok(words[0] === 'crosscade' ? words.slice(1) : words);
}
