import type { Rng } from '@crosscade/core/kernel';
import { pick, seededRng } from '@crosscade/core/kernel';
import type { Candidates, Constraints } from './constraints.ts';
import type { ShipPosition } from './ship-position.ts';
import { clash } from './ship-position.ts';

/** The squadron of a ship that has sunk. */
export const WRECK = -1;

/** A ship put in a position. `squadron` and `index` say which candidate that is. */
export interface PlacedShip {
  readonly position: ShipPosition;
  readonly weight: number;
  readonly squadron: number;
  readonly index: number;
}

/** Ships that account for every hit and sinking between them. Nothing is said of the ships that have not been hit. */
export interface Explanation {
  readonly placedShips: readonly PlacedShip[];
  readonly weight: number;
}

/** These bound the time of a move. Only hits scattered over the grid and left unfinished come near them. */
const MOST_STEPS = 4_000;
const SAMPLES = 400;
/** A step costs more with every ship, so a fleet larger than this gets fewer of both. */
const USUAL_SHIPS = 5;

const placedShipsOf = ({ positions, weights }: Candidates, squadron: number): PlacedShip[] =>
  positions.map((position, index) => ({ position, weight: weights[index] ?? 0, squadron, index }));

/** The ways to go on from some ships: the next wreck, or else the first hit that is not covered. Null when done. */
function chooser({
  wrecks,
  squadrons,
  hits,
  size,
  margin,
}: Constraints): (placedShips: readonly PlacedShip[]) => PlacedShip[] | null {
  const sunk = wrecks.map((wreck) => placedShipsOf(wreck, WRECK));
  const afloat = squadrons.flatMap(({ struck }, squadron) => placedShipsOf(struck, squadron));
  const through = new Map(hits.map((cell): [number, PlacedShip[]] => [cell, []]));
  for (const placed of afloat) for (const cell of placed.position.cells) through.get(cell)?.push(placed);
  const covered = new Uint8Array(size * size);
  return (placedShips) => {
    for (const { position } of placedShips) for (const cell of position.cells) covered[cell] = 1;
    const open = hits.find((cell) => !covered[cell]);
    covered.fill(0);
    const candidates = sunk[placedShips.length] ?? (open === undefined ? undefined : through.get(open));
    if (!candidates) return null;
    const spare = squadrons.map(
      ({ ships }, squadron) => ships - placedShips.filter((placed) => placed.squadron === squadron).length,
    );
    const ways: PlacedShip[] = [];
    for (const way of candidates) {
      // Ships of one length differ only in name, so one of them stands for all that are left.
      const ships = way.squadron === WRECK ? 1 : (spare[way.squadron] ?? 0);
      if (ships === 0 || placedShips.some(({ position }) => clash(position, way.position, margin))) continue;
      ways.push(ships === 1 ? way : { ...way, weight: way.weight * ships });
    }
    return ways;
  };
}

/** One explanation by chance, weighted by the number of choices on the way, so that sums come out right on average. */
function sample(waysOn: ReturnType<typeof chooser>, rng: Rng, samples: number): Explanation[] {
  const placedShips: PlacedShip[] = [];
  let weight = 1 / samples;
  for (let ways = waysOn(placedShips); ways; ways = waysOn(placedShips)) {
    if (ways.length === 0) return [];
    const way = pick(rng, ways);
    placedShips.push(way);
    weight *= way.weight * ways.length;
  }
  return [{ placedShips, weight }];
}

/** Every explanation, or a fair sample of them when there are too many. */
export function explanationsOf(constraints: Constraints): Explanation[] {
  if (constraints.hits.length === 0) return [{ placedShips: [], weight: 1 }];
  const waysOn = chooser(constraints);
  const ships = constraints.squadrons.reduce((sum, squadron) => sum + squadron.ships, constraints.wrecks.length);
  const effort = Math.min(1, USUAL_SHIPS / ships);
  const [mostSteps, samples] = [MOST_STEPS * effort, Math.ceil(SAMPLES * effort)];
  const found: Explanation[] = [];
  let steps = 0;
  const explore = (placedShips: readonly PlacedShip[], weight: number): void => {
    const ways = ++steps > mostSteps ? [] : waysOn(placedShips);
    if (!ways) found.push({ placedShips, weight });
    else for (const way of ways) explore([...placedShips, way], weight * way.weight);
  };
  explore([], 1);
  if (steps <= mostSteps) return found;
  const rng = seededRng(constraints.hits.join());
  const sampled = Array.from({ length: samples }, () => sample(waysOn, rng, samples)).flat();
  return sampled.length > 0 ? sampled : found;
}
