import type { BattleshipOptions } from '@crosscade/core/games/battleship';
import { shotsBy, SIZE } from '@crosscade/core/games/battleship';
import { other, seededRng } from '@crosscade/core/kernel';
import type { Bot } from '../../bot.ts';
import type { Level } from '../../levels.ts';
import { OpponentModel } from './expert/opponent-model.ts';
import { gunners } from './gunnery.ts';
import { hideFleet } from './placement.ts';

export function battleshipBot(level: Level, seed: string): Bot<'battleship'> {
  let model: OpponentModel | undefined;
  const dossierFor = ({ fleet, touching }: BattleshipOptions): OpponentModel =>
    (model ??= new OpponentModel({ size: SIZE, fleet, touching }));
  return {
    move({ view, seat, round }) {
      const { options } = view;
      if (!view.placed[seat])
        return Promise.resolve({ type: 'place', ships: hideFleet(level, options, seededRng(`${seed}/${round}`)) });
      const shots = shotsBy(view.shots, seat);
      const cell = gunners[level](shots, seededRng(`${seed}/${round}/${shots.length}`), {
        options,
        beliefs: model?.beliefs,
      });
      return Promise.resolve({ type: 'fire', cell });
    },
    review({ view, seat }) {
      const fleet = view.fleets[other(seat)];
      if (fleet && level === 'expert') dossierFor(view.options).learn(fleet);
    },
  };
}
