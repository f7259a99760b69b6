// What a search would gain Expert, on the same uniform fleets and with the same dice as without it.
//   npx tsx bench/battleship-trials.ts endgame|look-ahead [--fleets 100000] [--seed trials]
// It prints a JSON line for every 2,000 fleets, so a run can be stopped once the answer is clear.
import { parseArgs } from 'node:util';
import { bestCells, scoresOf } from '../packages/ai/src/games/battleship/expert/aim.ts';
import { evidenceOf } from '../packages/ai/src/games/battleship/expert/evidence.ts';
import { explanationsOf, WRECK } from '../packages/ai/src/games/battleship/expert/explanations.ts';
import type { Cell, Fleet, Shot } from '../packages/core/src/games/battleship/index.ts';
import { randomFleet, RULES, shotAt, sunkBy } from '../packages/core/src/games/battleship/index.ts';
import { pick, seededRng } from '../packages/core/src/kernel/index.ts';
import { layoutsLeft } from './battleship-search/endgame.ts';
import type { Layout } from './battleship-search/fewest-misses.ts';
import { fewestMisses, MOST_LAYOUTS } from './battleship-search/fewest-misses.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string', default: 'trials' }, fleets: { type: 'string', default: '100000' } },
});
const WATERS = { ...RULES.classic, size: 10 };
const EVERY = 2_000;

/** Where the ship that is being finished could lie, if one ship explains the hits. The rest of the fleet is left out. */
function hitShip(shots: readonly Shot[]): Layout[] | null {
  const evidence = evidenceOf(shots, WATERS);
  const layouts = explanationsOf(evidence).flatMap(({ placedShips, weight }) => {
    const [ship, another] = placedShips.filter(({ squadron }) => squadron !== WRECK);
    if (!ship || another) return [];
    const cells = ship.position.cells.filter((cell) => !evidence.hits.includes(cell));
    // The less room a ship has elsewhere, the likelier it is to be this one.
    const room = evidence.squadrons[ship.squadron]?.unhit.positions.length ?? 0;
    return { weight: weight / (room + 1e-3), ships: [{ length: ship.position.length, cells }] };
  });
  return layouts.length > 0 && layouts.length <= MOST_LAYOUTS ? layouts : null;
}

const [trial = ''] = positionals;
const layoutsOf = { endgame: (shots: readonly Shot[]) => layoutsLeft(shots, WATERS), 'look-ahead': hitShip }[trial];
if (!layoutsOf) throw new Error('Name a trial: endgame or look-ahead.');

let worstMs = 0;

/** Processor time, which other work on the machine does not add to. */
function searched(shots: readonly Shot[], usual: Cell): Cell {
  const start = process.cpuUsage();
  const layouts = layoutsOf?.(shots);
  const cell = layouts ? fewestMisses(layouts, usual).cell : usual;
  worstMs = Math.max(worstMs, process.cpuUsage(start).user / 1_000);
  return cell;
}

/** The shots with the search, and without. The two share a round for as long as they agree. */
function play(fleet: Fleet, seed: string, opening: readonly Shot[], searching: boolean): [number, number] {
  const shots = [...opening];
  let without: number | undefined;
  while (sunkBy(shots, 0).length < fleet.length) {
    const rng = seededRng(`${seed}/${shots.length}`);
    const usual = pick(rng, bestCells(scoresOf(shots, WATERS, [{ credit: 1 }], rng)));
    const cell = searching ? searched(shots, usual) : usual;
    if (cell !== usual)
      without ??= play(fleet, seed, [...shots, shotAt(fleet, shots, 0, usual, WATERS.size)], false)[0];
    shots.push(shotAt(fleet, shots, 0, cell, WATERS.size));
  }
  return [shots.length, without ?? shots.length];
}

const rounded = (value: number): number => Number(value.toFixed(3));
let [total, gains, squares] = [0, 0, 0];
for (let fleets = 1; fleets <= Number(values.fleets); fleets++) {
  const seed = `${values.seed}/${fleets}`;
  const [shots, without] = play(randomFleet(RULES.classic, seededRng(seed)), seed, [], true);
  [total, gains, squares] = [total + shots, gains + without - shots, squares + (without - shots) ** 2];
  if (fleets % EVERY !== 0 && fleets < Number(values.fleets)) continue;
  const gain = gains / fleets;
  const standardError = rounded(Math.sqrt((squares / fleets - gain ** 2) / (fleets - 1)));
  const shotsWith = rounded(total / fleets);
  console.log(JSON.stringify({ trial, fleets, shotsWith, gain: rounded(gain), standardError, worstMs }));
}
