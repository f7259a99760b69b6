import type { Millis } from '@crosscade/core/kernel';

/** "1:07", or with tenths "1:07.4". */
export function stopwatch(time: Millis, { tenths = false } = {}): string {
  const seconds = Math.floor(Math.max(0, time) / 1000);
  const shown = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return tenths ? `${shown}.${Math.floor((time % 1000) / 100)}` : shown;
}

const HOUR: Millis = 3_600_000;

/** What a countdown shows: "0:42", "5 hours" or "3 days". */
export function timeToGo(time: Millis): string {
  const hours = Math.round(time / HOUR);
  if (time < 2 * HOUR) return stopwatch(Math.ceil(time / 1000) * 1000);
  return hours < 48 ? `${hours} hours` : `${Math.round(hours / 24)} days`;
}
