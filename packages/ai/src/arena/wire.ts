// The lines that pass between a bot and whoever runs it, whatever the game.
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse, seededRng } from '@crosscade/core/kernel';
import * as z from 'zod/mini';

export const BOT_LIMITS = {
  /** Milliseconds until the reply to `hello`, and until any other. */
  start: 10_000,
  reply: 2_000,
  /** What the replies of one round may take beyond that, all together. */
  bank: 10_000,
  lineBytes: 64 * 1024,
  /** On standard error, between one request and the next. */
  errorBytes: 16 * 1024 * 1024,
  /** How much of that is kept for a move, from its end. */
  keptCharacters: 4_000,
} as const;

export type Message = Fields & { readonly type: string };

/** A JSON object of which nothing is known yet. */
export type Fields = Readonly<Record<string, unknown>>;

const fields = z.looseObject({});

export const fieldsOf = (value: unknown): Fields => fields.safeParse(value).data ?? {};

export const listOf = (value: unknown): Fields[] | null => (Array.isArray(value) ? value.map(fieldsOf) : null);

export function readLine(line: string): Result<Fields> {
  try {
    // Some Windows programs begin their output with a byte order mark, which trimming removes.
    const { data } = fields.safeParse(JSON.parse(line.trim()));
    return data ? ok(data) : refuse('The line is JSON, but not an object in braces.');
  } catch {
    return refuse('The line is not JSON: anything but the protocol belongs on standard error.');
  }
}

/** Small enough for a signed 32-bit integer, which every language has. */
export const numberSeed = (seed: string): number => seededRng(seed).below(2 ** 31);
