import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import type { Terms } from '@crosscade/core/match';
import { MOST_ROUNDS } from '@crosscade/core/match';
import { seriesName } from './catalog.ts';
import type { Field } from './field.ts';

/** The row of a series' length, open to any number of rounds. One that it does not list joins its options. */
export function ofAnyLength(field: Field<Terms>, terms: Terms): Field<Terms> {
  const unlisted = !field.options.some(({ chosen }) => chosen);
  const own = (unlisted ? [false, true] : [])
    .map((bestOf) => ({
      label: seriesName({ ...terms, bestOf }),
      chosen: bestOf === terms.bestOf,
      result: { ...terms, bestOf },
    }))
    .filter(({ label }) => !field.options.some((listed) => listed.label === label));

  function read(text: string): Result<Terms> | null {
    const [, bestOf, digits] = /^\s*(best\s*of)?\s*(\d+)\s*(?:rounds?)?\s*$/i.exec(text) ?? [];
    if (digits === undefined) return null;
    const rounds = Number(digits);
    if (rounds < 1 || rounds > MOST_ROUNDS) return refuse(`A series has from 1 to ${MOST_ROUNDS} rounds.`);
    return ok({ ...terms, rounds, bestOf: bestOf !== undefined && rounds > 1 });
  }

  const typed = { label: 'Number of rounds', most: MOST_ROUNDS, example: '"7 rounds" or "best of 7"', read };
  return { ...field, options: [...field.options, ...own], typed };
}
