import type { Address, Level, Terms } from '@crosscade/core/client';
import { GAME_IDS, parseAddress, parseLevel } from '@crosscade/core/client';
import type { GameId } from '@crosscade/core/games';
import type { RulesName } from '@crosscade/core/games/battleship';
import { RULES_NAMES } from '@crosscade/core/games/battleship';
import type { Result } from '@crosscade/core/kernel';
import { parseName } from '@crosscade/core/protocol';

/** The command line is at fault. The message is one sentence, with the remedy. */
export class UsageError extends Error {}

export function usable<T>(result: Result<T>): T {
  if (!result.ok) throw new UsageError(result.reason);
  return result.value;
}

function oneOf<T extends string>(what: string, names: readonly T[], text: string): T {
  const found = names.find((known) => known === text.toLowerCase().replaceAll('-', ''));
  if (found === undefined) throw new UsageError(`There is no ${what} "${text}": choose from ${names.join(', ')}.`);
  return found;
}

export const game = (text: string): GameId => oneOf('game', GAME_IDS, text);

export const rules = (text: string): RulesName => oneOf('set of rules', RULES_NAMES, text);

export const level = (text: string): Level => usable(parseLevel(text));

export const name = (text: string): string => usable(parseName(text));

export const address = (text: string): Address => usable(parseAddress(text));

export const first = (text: string): Terms['first'] =>
  (({ me: 0, them: 1, toss: 'toss' }) as const)[oneOf('starter', ['me', 'them', 'toss'], text)];

export const wholeNumber =
  (flag: string) =>
  (text: string): number => {
    if (!/^\d{1,15}$/.test(text)) throw new UsageError(`"${text}" is not a whole number: give ${flag} one, such as 3.`);
    return Number(text);
  };

/** For a flag that can be given again and again. */
export const each = (text: string, earlier: readonly string[] = []): string[] => [...earlier, text];

export function fleet(text: string): number[] {
  if (/^\s*\d+(\s*,\s*\d+)*\s*$/.test(text)) return text.split(',').map(Number);
  throw new UsageError(`"${text}" is not a fleet: give the ships' lengths with commas, such as --fleet 5,4,3.`);
}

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
