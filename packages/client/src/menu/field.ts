import type { Result } from '@crosscade/core/kernel';

/** A number that can be typed in place of a field's options. */
export interface Typed<T> {
  readonly label: string;
  readonly most: number;
  readonly example: string;
  /** Null for text that is not meant for this field. */
  read(text: string): Result<T> | null;
}

/** One row of a form. Each option holds what the whole form becomes when it is picked. */
export interface Field<T> {
  readonly label: string;
  readonly options: readonly { readonly label: string; readonly chosen: boolean; readonly result: T }[];
  readonly typed?: Typed<T>;
}

/** Whether these changes would change nothing. */
export const isSet = <T extends object>(current: T, changes: Partial<T>): boolean =>
  JSON.stringify({ ...current, ...changes }) === JSON.stringify(current);

/** A field whose options each change part of `current`. */
export function fieldOf<T extends object>(
  label: string,
  current: T,
  options: Readonly<Record<string, Partial<T>>>,
): Field<T> {
  return {
    label,
    options: Object.entries(options).map(([name, changes]) => ({
      label: name,
      result: { ...current, ...changes },
      chosen: isSet(current, changes),
    })),
  };
}
