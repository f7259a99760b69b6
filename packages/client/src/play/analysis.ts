import type { GameId } from '@crosscade/core/games';
import type { Snapshot } from '../table.ts';

/** A round can be gone over once it has ended, if it had moves. A tutorial's are scripted, so nobody is to be judged. */
export const offersAnalysis = (
  { ending, playback }: Pick<Snapshot<GameId>, 'ending' | 'playback'>,
  moves: readonly unknown[],
): boolean => ending !== null && moves.length > 0 && playback?.kind !== 'tutorial';
