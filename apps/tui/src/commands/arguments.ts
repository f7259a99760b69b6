import type { Address, Level, Terms } from '@crosscade/client';
import { GAME_IDS, oneOf, parseAddress, parseLevel, parseWholeNumber } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Result } from '@crosscade/core/kernel';
import { parseName } from '@crosscade/core/protocol';

/** The command line is at fault. The message is one sentence, with the remedy. */
export class UsageError extends Error {}

export function usable<T>(result: Result<T>): T {
  if (!result.ok) throw new UsageError(result.reason);
  return result.value;
}

export const game = (text: string): GameId => usable(oneOf('game', GAME_IDS, text));

export const level = (text: string): Level => usable(parseLevel(text));

export const name = (text: string): string => usable(parseName(text));

export const address = (text: string): Address => usable(parseAddress(text));

export const first = (text: string): Terms['first'] =>
  (({ me: 0, them: 1, toss: 'toss' }) as const)[usable(oneOf('starter', ['me', 'them', 'toss'] as const, text))];

export const wholeNumber =
  (flag: string) =>
  (text: string): number =>
    usable(parseWholeNumber(flag, text));

const MOST_DAYS = 36_500;

export function days(text: string): number {
  const count = wholeNumber('--keep-days')(text);
  if (count >= 1 && count <= MOST_DAYS) return count;
  throw new UsageError(`--keep-days goes from 1 to ${MOST_DAYS}: leave it out to keep everything.`);
}

/** For a flag that can be given again and again. */
export const each = (text: string, earlier: readonly string[] = []): string[] => [...earlier, text];

export function port(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new UsageError(`"${text}" is not a port: give a number up to 65535, or 0 for any free one.`);
}

export function publicUrl(text: string): string {
  const parsed = parseAddress(text);
  if (parsed.ok && /^https?:\/\//i.test(text)) return parsed.value.url;
  throw new UsageError(`"${text}" is not a web address: give --public-url one such as https://example.org/arcade/.`);
}

export function limit(text: string, earlier: Readonly<Record<string, number>> = {}): Record<string, number> {
  const [, name, value] = /^(\w+)=(\d+)$/.exec(text) ?? [];
  if (name !== undefined) return { ...earlier, [name]: Number(value) };
  throw new UsageError(`"${text}" is not a limit: give a name and a number, such as --limit graceSeconds=180.`);
}
