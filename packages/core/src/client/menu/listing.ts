import type { GameId, Shapes } from '../../games/registry.ts';

/** One row of a form. Each option holds what the whole form becomes when it is picked. */
export interface Field<T> {
  readonly label: string;
  readonly options: readonly { readonly label: string; readonly chosen: boolean; readonly result: T }[];
}

/** What the menus know of a game, which is little enough to load before the game itself. */
export interface Listing<K extends GameId> {
  readonly title: string;
  readonly blurb: string;
  /** The game's colour on the dark cabinet and on a light background. Both are among a terminal's 256. */
  readonly accent: { readonly dark: string; readonly light: string };
  readonly defaults: Shapes[K]['options'];
  describe(options: Shapes[K]['options']): string[];
  fields(options: Shapes[K]['options']): Field<Shapes[K]['options']>[];
}

/** A field whose options each change part of `current`. */
export function fieldOf<T extends object>(
  label: string,
  current: T,
  options: Readonly<Record<string, Partial<T>>>,
): Field<T> {
  return {
    label,
    options: Object.entries(options).map(([name, changes]) => {
      const result = { ...current, ...changes };
      return { label: name, result, chosen: JSON.stringify(result) === JSON.stringify(current) };
    }),
  };
}
