import * as z from 'zod/mini';
import { parseJson } from '../../kernel/index.ts';

/** One kind of stored thing. */
export interface Kind<T> {
  /** Names it in a message: "settings". */
  readonly what: string;
  readonly format: number;
  /** A zod schema, or anything that answers as one does. */
  readonly schema: { safeParse(data: unknown): { success: true; data: T } | { success: false } };
}

const envelope = z.object({ format: z.int().check(z.positive()), data: z.unknown() });

/** The stored form, which is one line. */
export const sealed = <T>({ format }: Kind<T>, data: T): string => JSON.stringify({ format, data });

export function unsealed<T>(kind: Kind<T>, text: string): { readonly value: T } | 'newer' | 'damaged' {
  const stored = parseJson(envelope, text, kind.what);
  if (!stored.ok) return 'damaged';
  if (stored.value.format > kind.format) return 'newer';
  const inner = kind.schema.safeParse(stored.value.data);
  return inner.success ? { value: inner.data } : 'damaged';
}
