import type { BattleshipOptions } from '@crosscade/core/games/battleship';
import { shotsBy, shotsDue } from '@crosscade/core/games/battleship';
import { must, other, seededRng } from '@crosscade/core/kernel';
import type { Bot } from '../../bot.ts';
import type { Level } from '../../levels.ts';
import { boardRulesOf } from './expert/constraints.ts';
import { OpponentModel } from './expert/opponent-model.ts';
import { gunners } from './gunnery.ts';
import { hideFleet } from './placement.ts';

export function battleshipBot(level: Level, seed: string): Bot<'battleship'> {
  let model: OpponentModel | undefined;
  const modelFor = (options: BattleshipOptions): OpponentModel => (model ??= new OpponentModel(boardRulesOf(options)));
  return {
    move({ view, seat, round }) {
      const { options } = view;
      if (!view.placed[seat])
        return Promise.resolve({ type: 'place', ships: hideFleet(level, options, seededRng(`${seed}/${round}`)) });
      const shots = shotsBy(view.shots, seat);
      const rng = seededRng(`${seed}/${round}/${shots.length}`);
      const cells = gunners[level]({ options, shots, beliefs: model?.beliefs }, shotsDue(view, seat), rng);
      return Promise.resolve(
        options.salvo ? { type: 'volley', cells } : { type: 'fire', cell: must(cells[0], 'a shot') },
      );
    },
    review({ view, seat }) {
      const fleet = view.fleets[other(seat)];
      if (fleet && level === 'expert') modelFor(view.options).learn(fleet);
    },
  };
}
