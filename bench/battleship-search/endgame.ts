import type { Waters } from '../../packages/ai/src/games/battleship/expert/evidence.ts';
import { evidenceOf } from '../../packages/ai/src/games/battleship/expert/evidence.ts';
import { explanationsOf, WRECK } from '../../packages/ai/src/games/battleship/expert/explanations.ts';
import type { ShipPosition } from '../../packages/ai/src/games/battleship/expert/ship-position.ts';
import { clash } from '../../packages/ai/src/games/battleship/expert/ship-position.ts';
import type { Shot } from '../../packages/core/src/games/battleship/index.ts';
import type { Layout } from './fewest-misses.ts';
import { MOST_LAYOUTS } from './fewest-misses.ts';

/** Bounds the time of a move, where many layouts differ only in where the wrecks lie, or most come to a dead end. */
const MOST_STEPS = 500;

/** Every way in which the ships afloat can lie, or null while there are too many to search. */
export function layoutsLeft(shots: readonly Shot[], waters: Waters): Layout[] | null {
  const evidence = evidenceOf(shots, waters);
  const { squadrons, hits, margin } = evidence;
  const layouts = new Map<string, Layout>();
  let steps = 0;

  function add(afloat: readonly ShipPosition[], weight: number): void {
    const ships = afloat.map(({ length, cells }) => ({ length, cells: cells.filter((cell) => !hits.includes(cell)) }));
    const key = String(ships.map(({ length, cells }) => `${length}:${String(cells)}`).sort());
    layouts.set(key, { ships, weight: weight + (layouts.get(key)?.weight ?? 0) });
  }

  for (const { placedShips, weight } of explanationsOf(evidence)) {
    const unhit = squadrons.flatMap(({ ships, unhit: { positions } }, index) =>
      Array.from({ length: ships - placedShips.filter(({ squadron }) => squadron === index).length }, () => positions),
    );
    const struck = placedShips.flatMap(({ squadron, position }) => (squadron === WRECK ? [] : position));
    const hide = (hidden: readonly ShipPosition[]): boolean => {
      const places = unhit[hidden.length];
      if (!places) add([...struck, ...hidden], weight);
      if (++steps > MOST_STEPS || layouts.size > MOST_LAYOUTS) return false;
      const isFree = (place: ShipPosition): boolean =>
        ![...struck, ...hidden].some((ship) => clash(ship, place, margin));
      return (places ?? []).every((place) => !isFree(place) || hide([...hidden, place]));
    };
    if (!hide([])) return null;
  }
  return layouts.size > 0 ? [...layouts.values()] : null;
}
