import type { Figure } from './figures/figure.ts';
import type { Category } from './figures/gallery.ts';

/** Where figures come from when none is chosen: the whole gallery, one category of it, or the generator. */
export type Pool = 'gallery' | Category | 'abstract';

export interface TangramOptions {
  readonly players: 1 | 2;
  /** How many figures make a round: 1 for a single puzzle, 5 for Fastest Five. */
  readonly count: number;
  /** Dealt first, and in this order. They travel with the challenge, so the rival needs no file. */
  readonly chosen: readonly Figure[];
  readonly pool: Pool;
  /** Whether the silhouette lies on the table. Without it, the figure counts wherever it is built. */
  readonly outline: boolean;
  readonly weapons: boolean;
  /** Whether each player sees the other's board, or only how far they have come. */
  readonly rival: 'board' | 'progress';
}

export const DEFAULT_OPTIONS: TangramOptions = {
  players: 1,
  count: 1,
  chosen: [],
  pool: 'gallery',
  outline: true,
  weapons: true,
  rival: 'board',
};

/** What a best time is called, since those without an outline are kept apart. */
export const timeTitle = (title: string, outline: boolean): string => (outline ? title : `${title}, no outline`);

export const MOST_IN_A_ROUND = 20;

export const WEAPONS = ['wind', 'bang', 'blackout'] as const;

export type Weapon = (typeof WEAPONS)[number];

export const WEAPON_NAMES: Readonly<Record<Weapon, string>> = {
  wind: 'Wind',
  bang: 'Bang Table',
  blackout: 'Blackout',
};

/** In milliseconds. */
export const WEAPON_TIMES = {
  /** No weapon can be fired in a round's first seconds. */
  truce: 10_000,
  warning: 2_000,
  shortestWind: 10_000,
  longestWind: 15_000,
  /** Just long enough to see the pieces jump. */
  bang: 300,
  blackout: 5_000,
} as const;
