import type { BattleshipOptions, Fleet, Shot } from '@crosscade/core/games/battleship';
import { afterFiring, shotsDue, sunkBy } from '@crosscade/core/games/battleship';
import { seededRng } from '@crosscade/core/kernel';
import { gunners } from './gunnery.ts';

/**
 * Expert's hunt for this fleet, as a stranger who sees only the results. The number of shots is the fleet's par.
 * Its dice are seeded by the fleet, so one fleet has one par, on every machine.
 */
export function expertShots(fleet: Fleet, options: BattleshipOptions): readonly Shot[] {
  const rng = seededRng(`par/${String(fleet.map(({ at, direction }) => `${at} ${direction}`))}`);
  let round = { options, shots: new Array<Shot>() };
  while (sunkBy(round.shots, 0).length < fleet.length)
    round = { options, shots: afterFiring(round, fleet, 0, gunners.expert(round, shotsDue(round, 0), rng)) };
  return round.shots;
}
