import type { BattleshipView, Cell, Fleet, Ship, ShipKind } from '@crosscade/core/games/battleship';
import { allCells, roster, shipAt, shotsBy, sizeOf, sunkBy, volleysOf } from '@crosscade/core/games/battleship';
import type { Seat } from '@crosscade/core/kernel';
import { other } from '@crosscade/core/kernel';

/** Also the word that a screen reader says for the cell. */
export type SquareState = 'unknown' | 'empty' | 'ship' | 'miss' | 'hit' | 'sunk';

export interface Square {
  readonly cell: Cell;
  readonly state: SquareState;
  /** The ship that lies here, where the viewer knows of one. */
  readonly ship: Ship | null;
}

/** One player's waters, as far as the viewer knows them. */
export interface Chart {
  readonly owner: Seat;
  readonly size: number;
  readonly squares: readonly Square[];
  /** Null while the fleet is hidden. */
  readonly fleet: Fleet | null;
  readonly roster: readonly (ShipKind & { readonly sunk: boolean })[];
  /** The last shot into these waters, or all of the last volley. */
  readonly last: readonly Cell[];
}

/** Of a hidden ship, only the cell that sank it shows as sunk. Pass a draft as `fleet` to chart it while placing. */
export function chartOf(view: BattleshipView, owner: Seat, fleet: Fleet | null = view.fleets[owner]): Chart {
  const shots = shotsBy(view.shots, other(owner));
  const sunk = sunkBy(view.shots, other(owner));
  const results = new Map(shots.flatMap(({ cell, result }) => (result === 'repeat' ? [] : [[cell, result] as const])));
  const size = sizeOf(view.options);
  const squares = allCells(size).map((cell): Square => {
    const ship = (fleet && shipAt(fleet, cell, size)) ?? null;
    const unshot = ship ? 'ship' : fleet ? 'empty' : 'unknown';
    return { cell, ship, state: ship && sunk.includes(ship.name) ? 'sunk' : (results.get(cell) ?? unshot) };
  });
  const kinds = roster(view.options).map((kind) => ({ ...kind, sunk: sunk.includes(kind.name) }));
  const last =
    volleysOf(shots)
      .at(-1)
      ?.map(({ cell }) => cell) ?? [];
  return { owner, size, squares, fleet, roster: kinds, last };
}
