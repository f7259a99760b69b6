import * as z from 'zod/mini';
import english from 'zod/v4/locales/en.js';
import type { Result } from './result.ts';
import { ok, refuse } from './result.ts';
import type { Pair, Seat } from './seat.ts';

export type Schema<T> = z.ZodMiniType<T>;

export const seatSchema: Schema<Seat> = z.literal([0, 1]);

export const pairOf = <T>(item: Schema<T>): Schema<Pair<T>> => z.tuple([item, item]);

export const wholeNumber = (least: number, most = Number.MAX_SAFE_INTEGER): Schema<number> =>
  z.int().check(z.gte(least), z.lte(most));

/** Adds a check that words its own refusal. It runs only on values that the schema has accepted. */
export const checked = <T>(schema: Schema<T>, problemWith: (value: T) => string | null): Schema<T> =>
  schema.check((payload) => {
    const message = payload.issues.length === 0 ? problemWith(payload.value) : null;
    if (message !== null) payload.issues.push({ code: 'custom', message, input: payload.value });
  });

/** How untrusted input becomes a typed value. `what` names it in a refusal: "That move is not valid…". */
export function parse<T>(schema: Schema<T>, input: unknown, what: string): Result<T> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return ok(parsed.data);
  // Only a refusal pays for wording, so the input is read a second time.
  const issue = schema.safeParse(input, { error: english().localeError }).error?.issues[0];
  if (issue?.code === 'custom') return refuse(issue.message);
  const place = issue?.path.length ? `${issue.path.map(String).join('.')}: ` : '';
  return refuse(`That ${what} is not valid (${place}${issue?.message}).`, 'invalid', { what });
}

export function parseJson<T>(schema: Schema<T>, text: string, what: string): Result<T> {
  let input: unknown;
  try {
    input = JSON.parse(text);
  } catch {
    return refuse(`That ${what} is not JSON.`);
  }
  return parse(schema, input, what);
}
