import type { GameId, Shapes } from '../../games/registry.ts';
import type { Millis, Seat } from '../../kernel/index.ts';
import type { SeriesTerms } from '../../match/index.ts';
import type { HouseRules } from '../../protocol/index.ts';
import type { Level } from '../levels.ts';

/** With `watch`, two computer levels play each other. */
export type Opponent = 'alone' | 'computer' | 'device' | 'lounge' | 'watch';

/** One row of a form. Each option holds what the whole form becomes when it is picked. */
export interface Field<T> {
  readonly label: string;
  readonly options: readonly { readonly label: string; readonly chosen: boolean; readonly result: T }[];
}

/** What the stats keep of a round besides its verdict. */
export interface Marks {
  readonly shots?: { readonly fired: number; readonly hit: number };
  /** Each figure that the player finished, and how long it took. A generated one has no shape to be known by again. */
  readonly solved?: readonly { readonly shape: string | null; readonly name: string; readonly time: Millis }[];
  readonly fastestFive?: Millis;
}

/** What the menus know of a game, which is little enough to load before the game itself. */
export interface Listing<K extends GameId> {
  readonly title: string;
  readonly blurb: string;
  /** The game's colour on the dark cabinet and on a light background. Both are among a terminal's 256. */
  readonly accent: { readonly dark: string; readonly light: string };
  /** The first is the usual one. */
  readonly opponents: readonly Opponent[];
  /** For an opponent whose usual name would mislead in this game. */
  readonly opponentNames?: Readonly<Partial<Record<Opponent, string>>>;
  readonly defaults: Shapes[K]['options'];
  describe(options: Shapes[K]['options']): string[];
  /** `house` is given for a match in a lounge. */
  fields(options: Shapes[K]['options'], house?: HouseRules): Field<Shapes[K]['options']>[];
  /** For a race, which has modes of its own where other games ask for the series and for who starts. */
  modes?(terms: SeriesTerms<Shapes[K]>): Field<SeriesTerms<Shapes[K]>>;
  /** For a game that can be played alone: the same terms against this opponent. */
  seating?(terms: SeriesTerms<Shapes[K]>, opponent: Opponent): SeriesTerms<Shapes[K]>;
  /** Whether the options leave no choice of who starts. */
  startIsFixed?(options: Shapes[K]['options']): boolean;
  /** For a game that has levels without a computer in the other seat. */
  levelOf?(options: Shapes[K]['options']): Level | null;
  marks?(view: Shapes[K]['view'], seat: Seat, setup: Shapes[K]['setup'] | null): Marks;
  /** The options without what was picked for one match only. */
  lasting?(options: Shapes[K]['options']): Shapes[K]['options'];
  /** The options as the replay of a round keeps them, where that takes more than the lasting ones. */
  replayed?(options: Shapes[K]['options'], setup: Shapes[K]['setup']): Shapes[K]['options'];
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
