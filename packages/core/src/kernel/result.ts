/** A refusal's reason is a whole sentence, fit to show a player as it is. */
export interface Refusal {
  readonly ok: false;
  readonly reason: string;
  /** What a program goes by, where it has to tell one refusal from another. */
  readonly code?: string;
  /** What it takes to word the refusal another way. */
  readonly params?: Readonly<Record<string, string | number>>;
}

export type Result<T> = { readonly ok: true; readonly value: T } | Refusal;

export const ok = <T>(value: T): Result<T> => ({ ok: true, value });

export const refuse = (reason: string, code?: string, params?: Refusal['params']): Refusal => ({
  ok: false,
  reason,
  ...(code && { code }),
  ...(params && { params }),
});

export const DONE: Result<void> = ok(undefined);

/** For a value whose absence would be a fault in the program, not in its input. */
export function must<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined) throw new Error(`Missing ${what}.`);
  return value;
}

/** For a result whose refusal would be a fault in the program, not in its input. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}
