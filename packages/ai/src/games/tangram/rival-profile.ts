import type { Millis } from '@crosscade/core/kernel';
import type { Level } from '../../levels.ts';

/** What sets one level of rival apart from another. Chances are in percent. */
export interface RivalProfile {
  /** The usual thought before each of a figure's first pieces. The last ones come quicker. */
  readonly thought: Millis;
  /** How long it takes to carry a piece. */
  readonly carry: Millis;
  /** The chance of laying a piece that fits but leads nowhere. */
  readonly slip: number;
  /** The chance, with each move, of firing a weapon that is ready. */
  readonly aggression: number;
  /** It keeps its weapons until the other player has this many pieces down. */
  readonly patience: number;
}

/** Set against people, whose median is 115 s a figure, with 46 s and 331 s at the 10th and 90th percentiles. */
export const PROFILES: Readonly<Record<Level, RivalProfile>> = {
  beginner: { thought: 30_000, carry: 3_000, slip: 35, aggression: 8, patience: 0 },
  medium: { thought: 13_500, carry: 2_000, slip: 25, aggression: 25, patience: 2 },
  hard: { thought: 7_800, carry: 1_400, slip: 15, aggression: 50, patience: 3 },
  expert: { thought: 4_300, carry: 1_000, slip: 6, aggression: 80, patience: 4 },
};

/** People think for longer on a bare table. How much longer is a guess. */
export const withoutOutline = (profile: RivalProfile): RivalProfile => ({ ...profile, thought: 1.5 * profile.thought });
