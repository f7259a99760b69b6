import * as z from 'zod/mini';
import type { Schema } from '../../kernel/index.ts';
import { wholeNumber } from '../../kernel/index.ts';

/** One kind of stored thing. */
export interface Kind<T> {
  /** Names it in a message: "settings". */
  readonly what: string;
  readonly format: number;
  readonly schema: Schema<T>;
}

const envelope = z.object({ format: wholeNumber(1), data: z.unknown() });

/** The stored form, which is one line. */
export const sealed = <T>({ format }: Kind<T>, data: T): string => JSON.stringify({ format, data });

export function unsealed<T>(kind: Kind<T>, text: string): { readonly value: T } | 'newer' | 'damaged' {
  let input: unknown;
  try {
    input = JSON.parse(text);
  } catch {
    return 'damaged';
  }
  const outer = envelope.safeParse(input).data;
  if (!outer) return 'damaged';
  if (outer.format > kind.format) return 'newer';
  const inner = kind.schema.safeParse(outer.data);
  return inner.success ? { value: inner.data } : 'damaged';
}
