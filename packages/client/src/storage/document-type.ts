import { parseJson } from '@crosscade/core/kernel';
import * as z from 'zod/mini';

/** One kind of stored thing. */
export interface DocumentType<T> {
  /** Names it in a message: "settings". */
  readonly what: string;
  readonly format: number;
  /** A zod schema, or anything that answers as one does. */
  readonly schema: { safeParse(data: unknown): { success: true; data: T } | { success: false } };
}

const envelope = z.object({ format: z.int().check(z.positive()), data: z.unknown() });

/** The stored form, which is one line. */
export const serialise = <T>({ format }: DocumentType<T>, data: T): string => JSON.stringify({ format, data });

export function deserialise<T>(type: DocumentType<T>, text: string): { readonly value: T } | 'newer' | 'damaged' {
  const stored = parseJson(envelope, text, type.what);
  if (!stored.ok) return 'damaged';
  if (stored.value.format > type.format) return 'newer';
  const inner = type.schema.safeParse(stored.value.data);
  return inner.success ? { value: inner.data } : 'damaged';
}
