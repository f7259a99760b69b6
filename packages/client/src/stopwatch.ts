import type { Millis } from '@crosscade/core/kernel';

/** "1:07", or with tenths "1:07.4". */
export function stopwatch(time: Millis, { tenths = false } = {}): string {
  const seconds = Math.floor(Math.max(0, time) / 1000);
  const shown = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return tenths ? `${shown}.${Math.floor((time % 1000) / 100)}` : shown;
}
