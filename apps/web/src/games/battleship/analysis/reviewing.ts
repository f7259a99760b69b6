import type { ShotReview } from '@crosscade/ai/battleship/analysis';
import { reviewShots } from '@crosscade/ai/battleship/analysis';
import type { BattleshipView } from '@crosscade/core/games/battleship';
import type { Cancel, Seat } from '@crosscade/core/kernel';
import { clock } from '../../../platform/clock.ts';

/** In milliseconds, and less than a frame. */
const STINT = 10;

/** Reviews a player's shots in short stints, so that the page draws and answers in between. */
export function reviewGradually(
  view: BattleshipView,
  seat: Seat,
  onProgress: (soFar: readonly ShotReview[]) => void,
): Cancel {
  const steps = reviewShots(view, seat);
  const reviews: ShotReview[] = [];
  let cancel: Cancel | undefined;

  function work(): void {
    const until = clock.now() + STINT;
    for (let step = steps.next(); !step.done; step = steps.next()) {
      reviews.push(step.value);
      if (clock.now() < until) continue;
      cancel = clock.after(0, work);
      break;
    }
    onProgress([...reviews]);
  }

  work();
  return () => cancel?.();
}
