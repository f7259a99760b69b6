import type { Shot } from '@crosscade/core/games/battleship';
import type { Constraints, Squadron, BoardRules } from './constraints.ts';
import { constraintsOf } from './constraints.ts';
import type { Explanation } from './explanations.ts';
import { explanationsOf, WRECK } from './explanations.ts';
import type { PositionWeight, ShipPosition } from './ship-position.ts';
import { Spread } from './spread.ts';

export interface Posterior {
  /** For each cell, the chance that a shot there hits. */
  readonly chances: Float64Array;
  /** The part of those chances that is owed to ships of one length that have not been hit. */
  readonly hidden: readonly { readonly length: number; readonly chances: Float64Array }[];
  /** Whether a ship has been hit and is still afloat. */
  readonly following: boolean;
  /** The summed weight of the layouts that agree with the shots. It is 0 when none was found. */
  readonly weight: number;
}

/** How one squadron's positions get in the way of another's unhit ships. */
interface Crowding {
  /** The share of their room that each position takes. */
  readonly byUnhit: Float64Array;
  readonly byStruck: Float64Array;
  /** The chance that an unhit ship of each, placed blindly, keep clear of each other. */
  readonly clearance: number;
}

/** A squadron, and what the explanations come to for it. */
interface SquadronTotals extends Squadron {
  /** The weight of the positions open to an unhit ship. */
  readonly room: number;
  /** For each squadron in turn. */
  readonly crowding: readonly Crowding[];
  /** Summed over the explanations: the number of ships left unhit, and the weight of each struck position. */
  unhitShips: number;
  readonly struckWeights: Float64Array;
}

/** A position that is truly ruled out must come to 0 in spite of rounding, and one that is not must never. */
const ROUNDING = 1e-9;
const LEAST_SURVIVAL = 1e-3;

const left = (share: number): number => (share > 1 - ROUNDING ? 0 : 1 - share);

function power(base: number, times: number): number {
  let product = 1;
  for (let done = 0; done < times; done++) product *= base;
  return product;
}

function emptyTotals({ squadrons, size, margin }: Constraints): SquadronTotals[] {
  const rooms = squadrons.map(({ length, unhit }) => new Spread(size, length, unhit.positions, unhit.weights));
  return squadrons.map(({ length, ships, unhit, struck }, own) => {
    const room = rooms[own]?.total ?? 0;
    const crowding = rooms.map((theirs) => {
      const byUnhit = theirs.sharesOf(unhit.positions, margin);
      let clashing = 0;
      for (let position = 0; position < byUnhit.length; position++)
        clashing += (byUnhit[position] ?? 0) * (unhit.weights[position] ?? 0);
      return { byUnhit, byStruck: theirs.sharesOf(struck.positions, margin), clearance: left(clashing / (room || 1)) };
    });
    return {
      length,
      ships,
      unhit,
      struck,
      room,
      crowding,
      unhitShips: 0,
      struckWeights: new Float64Array(struck.positions.length),
    };
  });
}

/** Multiplies an explanation by the ways to hide the other ships, treating each possible clash as independent. */
function tally({ placedShips, weight }: Explanation, fleet: readonly SquadronTotals[]): number {
  const afloat = placedShips.filter(({ squadron }) => squadron !== WRECK);
  const unhit = fleet.map(({ ships }) => ships);
  for (const { squadron } of afloat) unhit[squadron] = (unhit[squadron] ?? 0) - 1;
  let ways = weight;
  let own = 0;
  for (const { room, crowding } of fleet) {
    const ships = unhit[own] ?? 0;
    let free = room;
    for (const { squadron, index } of afloat) free *= left(fleet[squadron]?.crowding[own]?.byStruck[index] ?? 0);
    ways *= power(free, ships) * power(crowding[own]?.clearance ?? 1, (ships * (ships - 1)) / 2);
    for (let other = 0; other < own; other++)
      ways *= power(crowding[other]?.clearance ?? 1, ships * (unhit[other] ?? 0));
    own++;
  }
  fleet.forEach((totals, index) => (totals.unhitShips += ways * (unhit[index] ?? 0)));
  for (const { squadron, index } of afloat) {
    const weights = fleet[squadron]?.struckWeights;
    if (weights) weights[index] = (weights[index] ?? 0) + ways;
  }
  return ways;
}

function cover(chances: Float64Array, positions: readonly ShipPosition[], weights: Float64Array, scale: number): void {
  let index = 0;
  for (const { cells } of positions) {
    const chance = (weights[index++] ?? 0) * scale;
    for (const cell of cells) chances[cell] = (chances[cell] ?? 0) + chance;
  }
}

/** Where a squadron's unhit ships are: each position counts as far as the other ships are likely to leave it free. */
function hiding(
  own: SquadronTotals,
  fleet: readonly SquadronTotals[],
  struck: readonly Spread[],
  total: number,
  { size, margin }: Constraints,
): Float64Array {
  const weights = own.unhit.weights.slice();
  const thin = (shares: Float64Array, chance: number, ships: number, least: number): void => {
    for (let position = 0; position < shares.length; position++) {
      weights[position] =
        (weights[position] ?? 0) * power(Math.max(least, left((shares[position] ?? 0) * chance)), ships);
    }
  };
  for (const [index, other] of fleet.entries()) {
    const shares = own.crowding[index]?.byUnhit;
    if (shares) thin(shares, other.unhitShips / total / other.ships, other.ships - (other === own ? 1 : 0), 0);
  }
  for (const spread of struck)
    thin(spread.sharesOf(own.unhit.positions, margin), spread.total / total, 1, LEAST_SURVIVAL);

  const chances = new Float64Array(size * size);
  let sum = 0;
  for (const weight of weights) sum += weight;
  if (sum > 0) cover(chances, own.unhit.positions, weights, own.unhitShips / total / sum);
  return chances;
}

/** The summed weight of all layouts, before any shot. */
export const weightOfAll = (rules: BoardRules, weigh?: PositionWeight): number =>
  tally({ placedShips: [], weight: 1 }, emptyTotals(constraintsOf([], rules, weigh)));

/**
 * The chance of a hit on each cell, over all layouts that agree with the shots. The ships that have been hit are
 * enumerated exactly. The others are too many for that, and are corrected to first order for being in each other's way.
 */
export function posterior(shots: readonly Shot[], rules: BoardRules, weigh?: PositionWeight): Posterior {
  const constraints = constraintsOf(shots, rules, weigh);
  const { size } = constraints;
  const fleet = emptyTotals(constraints);
  const weight = explanationsOf(constraints).reduce((sum, explanation) => sum + tally(explanation, fleet), 0);

  const chances = new Float64Array(size * size);
  if (weight === 0) return { chances, hidden: [], following: false, weight };
  const damaged = fleet.filter(({ struckWeights }) => struckWeights.some((ofPosition) => ofPosition > 0));
  const struck = damaged.map((own) => new Spread(size, own.length, own.struck.positions, own.struckWeights));
  const hidden = fleet.map((own) => ({ length: own.length, chances: hiding(own, fleet, struck, weight, constraints) }));
  for (const own of damaged) cover(chances, own.struck.positions, own.struckWeights, 1 / weight);
  for (const part of hidden) {
    for (let cell = 0; cell < chances.length; cell++)
      chances[cell] = Math.min(1, (chances[cell] ?? 0) + (part.chances[cell] ?? 0));
  }
  for (const cell of constraints.hits) chances[cell] = 0;
  return { chances, hidden, following: damaged.length > 0, weight };
}
