import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ShotReview } from '@crosscade/ai/battleship/analysis';
import { reviewShots } from '@crosscade/ai/battleship/analysis';
import type { BattleshipView } from '@crosscade/core/games/battleship';
import type { Seat } from '@crosscade/core/kernel';

/** One player's shots, with a turn of the event loop after each, so that keys and the lounge are heard meanwhile. */
export async function* reviewsOf(view: BattleshipView, seat: Seat): AsyncGenerator<ShotReview> {
  for (const review of reviewShots(view, seat)) {
    yield review;
    await nextTurn();
  }
}
