import { SIZE, sizeOf } from './grid.ts';

export interface BattleshipOptions {
  /** The cells to a side of the board. Without this, there are ten. */
  readonly size?: number;
  /** The length of each ship. */
  readonly fleet: readonly number[];
  /** Whether a hit earns another shot. */
  readonly shootAgain: boolean;
  /** Whether ships may touch, along a side or at a corner. */
  readonly touching: boolean;
  /** A turn is a volley, with a shot for each of the player's ships afloat. */
  readonly salvo?: boolean;
  /** One player hunts a fleet that is dealt, and has none to hide. Without this, there are two. */
  readonly players?: 1 | 2;
}

export const RULES = {
  classic: { fleet: [5, 4, 3, 3, 2], shootAgain: false, touching: true },
  quick: { fleet: [5, 4, 3, 2], shootAgain: true, touching: true },
} as const satisfies Record<string, BattleshipOptions>;

export type RulesName = keyof typeof RULES;

export const RULES_NAMES: readonly RulesName[] = ['classic', 'quick'];

const FLEETS: Readonly<Record<number, readonly number[]>> = {
  6: [4, 3, 3],
  7: [5, 4, 3],
  8: [5, 4, 3, 2],
  9: [5, 4, 3, 3],
  11: [5, 4, 4, 3, 3, 2],
  12: [5, 5, 4, 4, 3, 3, 2],
};

/** The fleet that suits a board. The quick one has a single ship of each length. */
export function fleetFor(size: number, rules: RulesName = 'classic'): readonly number[] {
  const fleet = FLEETS[size] ?? RULES.classic.fleet;
  return rules === 'quick' ? [...new Set(fleet)] : fleet;
}

/** The bot protocol promises columns A to J, rows 1 to 10, and the result of each shot before the next. */
export const suitsBots = (options: BattleshipOptions): boolean => sizeOf(options) === SIZE && !options.salvo;

export const isSolo = ({ players }: Pick<BattleshipOptions, 'players'>): boolean => players === 1;

export const MOST_SHIPS = 20;

export interface ShipKind {
  readonly name: string;
  readonly length: number;
}

function className(length: number, earlierOfLength: number): string {
  if (length === 3) return earlierOfLength % 2 === 0 ? 'cruiser' : 'submarine';
  return { 1: 'patrol boat', 2: 'destroyer', 4: 'battleship', 5: 'carrier' }[length] ?? 'supercarrier';
}

/** Gives every ship a name of its own: a second destroyer is "destroyer 2". */
export function roster({ fleet }: Pick<BattleshipOptions, 'fleet'>): ShipKind[] {
  const classes: string[] = [];
  return fleet.map((length, index) => {
    const name = className(length, fleet.slice(0, index).filter((earlier) => earlier === length).length);
    classes.push(name);
    const number = classes.filter((earlier) => earlier === name).length;
    return { name: number === 1 ? name : `${name} ${number}`, length };
  });
}
