import type { GameId } from '@crosscade/core/games';
import type { Millis } from '@crosscade/core/kernel';
import type { Snapshot } from '../table.ts';

type Timed = Pick<Snapshot<GameId>, 'at' | 'startedAt' | 'ending' | 'paused' | 'playback'>;

export const timeRuns = ({ ending, paused, playback }: Timed): boolean => !ending && !paused && !playback;

/** Round time when this device's clock reads `now`. A clock that lags never takes it back before the snapshot. */
export const roundTimeAt = (snapshot: Timed, now: Millis): Millis =>
  timeRuns(snapshot) ? Math.max(snapshot.at, now - snapshot.startedAt) : snapshot.at;
