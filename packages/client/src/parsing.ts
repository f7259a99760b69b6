// Reading what a player has typed, in a flag, an address or plain mode.
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';

/** In any case, and with or without hyphens. */
export function oneOf<T extends string>(what: string, names: readonly T[], text: string): Result<T> {
  const found = names.find((known) => known === text.toLowerCase().replaceAll('-', ''));
  return found === undefined ? refuse(`There is no ${what} "${text}": choose from ${names.join(', ')}.`) : ok(found);
}

export const parseWholeNumber = (flag: string, text: string): Result<number> =>
  /^\d{1,15}$/.test(text) ? ok(Number(text)) : refuse(`"${text}" is not a whole number: give ${flag} one, such as 3.`);
