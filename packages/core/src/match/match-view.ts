import type { Millis, Pair, Seat, Shape } from '../kernel/index.ts';
import type { Command } from './commands.ts';
import type { Ending } from './round.ts';
import type { Standing } from './series.ts';

/** All that one viewer may know of a match at one moment. */
export interface MatchView<T extends Shape> {
  /** Counts on through rematches. Requests quote it. */
  readonly round: number;
  /** The highest counter accepted from the viewer's seat. */
  readonly counter: number;
  readonly series: Standing;
  readonly view: T['view'];
  readonly actors: readonly Seat[];
  readonly ending: Ending | null;
  /** A hint or a turn taken back helped in this round, so it sets no record. */
  readonly assisted: boolean;
  readonly ready: Pair<boolean>;
  readonly away: Pair<boolean>;
  readonly left: Pair<boolean>;
  /** Who has left only because the lounge's host removed them. */
  readonly removed?: Seat;
  /** What the viewer can do now, besides moving. */
  readonly commands: readonly Command[];
  /** Round time. */
  readonly at: Millis;
  /** The round time at which the move clock runs out. */
  readonly deadline: Millis | null;
  readonly paused: boolean;
}
