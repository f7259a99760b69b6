import type { Bot, Level } from '@crosscade/core/client';
import { shotsBy } from '@crosscade/core/games/battleship';
import { seededRng } from '@crosscade/core/kernel';
import { gunners } from './gunnery.ts';
import { hideFleet } from './placement.ts';

export const battleshipBot = (level: Level, seed: string): Bot<'battleship'> => ({
  move({ view, seat, round }) {
    if (!view.placed[seat]) {
      return Promise.resolve({ type: 'place', ships: hideFleet(level, view.options, seededRng(`${seed}/${round}`)) });
    }
    const shots = shotsBy(view.shots, seat);
    return Promise.resolve({
      type: 'fire',
      cell: gunners[level](shots, seededRng(`${seed}/${round}/${shots.length}`), view.options),
    });
  },
});
