import type { BattleshipOptions, Cell, Shot } from '@crosscade/core/games/battleship';
import { roster, sizeOf } from '@crosscade/core/games/battleship';
import type { PositionWeight, ShipPosition } from './ship-position.ts';
import { positionsFor, clash } from './ship-position.ts';

export interface BoardRules extends Pick<BattleshipOptions, 'fleet' | 'touching'> {
  readonly size: number;
}

export const boardRulesOf = (options: BattleshipOptions): BoardRules => ({
  size: sizeOf(options),
  fleet: options.fleet,
  touching: options.touching,
});

export interface Candidates {
  readonly positions: readonly ShipPosition[];
  readonly weights: Float64Array;
}

/** The ships of one length that are still afloat. */
export interface Squadron {
  readonly length: number;
  readonly ships: number;
  /** Where one could lie that has not been hit, and one that has. */
  readonly unhit: Candidates;
  readonly struck: Candidates;
}

/** What the shots so far allow of each ship by itself. */
export interface Constraints {
  readonly size: number;
  readonly margin: number;
  readonly hits: readonly Cell[];
  readonly wrecks: readonly Candidates[];
  readonly squadrons: readonly Squadron[];
}

const [UNSHOT, BLOCKED] = [0, -1];

export function constraintsOf(
  shots: readonly Shot[],
  { size, fleet, touching }: BoardRules,
  weigh?: PositionWeight,
): Constraints {
  // A plain hit is marked with its number among the shots. No ship afloat lies on a miss or on a sinking.
  const marks = new Int16Array(size * size);
  const hits: Cell[] = [];
  shots.forEach(({ cell, result }, index) => {
    if (result !== 'repeat') marks[cell] = result === 'hit' ? index + 1 : BLOCKED;
    if (result === 'hit' || result === 'sunk') hits.push(cell);
  });
  const hitSpots = touching ? [] : positionsFor(size, 1).filter((_spot, cell) => hits.includes(cell));
  const weighed = (positions: readonly ShipPosition[]): Candidates => ({
    positions,
    weights: weigh ? Float64Array.from(positions.map(weigh)) : new Float64Array(positions.length).fill(1),
  });

  const afloat = [...fleet];
  const wrecks: Candidates[] = [];
  const kinds = roster({ fleet });
  shots.forEach((shot, index) => {
    const length = shot.result === 'sunk' ? kinds.find(({ name }) => name === shot.ship)?.length : undefined;
    if (length === undefined) return;
    afloat.splice(afloat.indexOf(length), 1);
    const hitBefore = (cell: Cell): boolean =>
      cell === shot.cell || ((marks[cell] ?? 0) > 0 && (marks[cell] ?? 0) <= index);
    wrecks.push(
      weighed(
        positionsFor(size, length).filter(
          ({ cells }) => marks[cells[0] ?? 0] !== UNSHOT && cells.includes(shot.cell) && cells.every(hitBefore),
        ),
      ),
    );
  });

  const squadrons = [...new Set(afloat)].map((length): Squadron => {
    const unhit: ShipPosition[] = [];
    const struck: ShipPosition[] = [];
    for (const position of positionsFor(size, length)) {
      let damage = 0;
      for (const cell of position.cells) damage += marks[cell] === BLOCKED ? length : marks[cell] === UNSHOT ? 0 : 1;
      if (damage >= length) continue;
      if (damage > 0) struck.push(position);
      else if (touching || !hitSpots.some((spot) => clash(spot, position, 1))) unhit.push(position);
    }
    return {
      length,
      ships: afloat.filter((other) => other === length).length,
      unhit: weighed(unhit),
      struck: weighed(struck),
    };
  });
  return { size, margin: touching ? 0 : 1, hits, wrecks, squadrons };
}
