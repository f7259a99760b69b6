/** One kind of stored thing. */
export interface Kind<T> {
  /** Names it in a message: "settings". */
  readonly what: string;
  readonly format: number;
  /** A zod schema, or anything that answers as one does. */
  readonly schema: { safeParse(data: unknown): { success: true; data: T } | { success: false } };
}

/** Checked without a schema, which every line of a long journal would pay for. */
function isEnvelope(input: unknown): input is { readonly format: number; readonly data: unknown } {
  if (typeof input !== 'object' || input === null || !('format' in input && 'data' in input)) return false;
  return Number.isSafeInteger(input.format) && Number(input.format) >= 1;
}

/** The stored form, which is one line. */
export const sealed = <T>({ format }: Kind<T>, data: T): string => JSON.stringify({ format, data });

export function unsealed<T>(kind: Kind<T>, text: string): { readonly value: T } | 'newer' | 'damaged' {
  let input: unknown;
  try {
    input = JSON.parse(text);
  } catch {
    return 'damaged';
  }
  if (!isEnvelope(input)) return 'damaged';
  if (input.format > kind.format) return 'newer';
  const inner = kind.schema.safeParse(input.data);
  return inner.success ? { value: inner.data } : 'damaged';
}
