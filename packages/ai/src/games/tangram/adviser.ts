import { atRest, samePoint } from '@crosscade/core/games/tangram';
import type { Adviser } from '../../bot.ts';
import { planAnywhere } from './bare-table.ts';
import { planFrom } from './plan.ts';

/** Places one piece that fits the player's own arrangement, or names one that has to go. Asked twice, it shows all. */
export const tangramAdviser: Adviser<'tangram'> = ({ view, seat }, last) => {
  const racer = view.racers[seat];
  const plan =
    racer?.figure && (view.outline ? planFrom : planAnywhere)(racer.figure.outline, atRest(racer.board ?? []));
  const [next] = plan?.next ?? [];
  if (!racer || !plan || !next) return Promise.resolve(null);
  const [figure, { changes }, [wrong]] = [racer.solved.length, racer, plan.wrong];
  const sliding = plan.kept.filter(({ piece, at }) =>
    racer.board?.some((laid) => laid.piece === piece && !samePoint(laid.at, at)),
  );

  if (last?.figure === figure && last.changes === changes) {
    const advice = { type: 'solution', pieces: [...plan.kept, ...plan.rest] } as const;
    return Promise.resolve(
      sliding.length === 0
        ? { hint: { figure, changes, advice } }
        : { hint: { figure, changes: changes + 1, advice }, move: { type: 'drop', figure, pieces: sliding } },
    );
  }
  if (wrong !== undefined)
    return Promise.resolve({ hint: { figure, changes, advice: { type: 'remove', piece: wrong } } });
  return Promise.resolve({
    hint: { figure, changes: changes + 1, advice: { type: 'placed', piece: next.piece } },
    move: { type: 'drop', figure, pieces: [...sliding, next] },
  });
};
