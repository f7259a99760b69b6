// When a contest runs. Its times are the lounge's, which stand still while the lounge is down.
import type { Millis } from '../kernel/index.ts';

export const PHASES = ['open', 'countdown', 'running', 'paused', 'over'] as const;

export type Phase = (typeof PHASES)[number];

export const COUNTDOWN: Millis = 3_000;

export interface Schedule {
  readonly startsAt: Millis | null;
  /** Since when its clock has stood still. */
  readonly heldAt: Millis | null;
  /** How long it has stood still before. */
  readonly lost: Millis;
  /** For the whole contest, or null without a clock. */
  readonly seconds: number | null;
  /** One that has `finished` ran out of play. One that was `stopped` had play left. */
  readonly ended: 'finished' | 'stopped' | null;
}

export function phaseOf({ startsAt, heldAt, ended }: Schedule, now: Millis): Phase {
  if (ended) return 'over';
  if (startsAt === null) return 'open';
  return heldAt !== null ? 'paused' : now < startsAt ? 'countdown' : 'running';
}

/** The lounge's time, less all the pauses. */
export const contestTime = ({ heldAt, lost }: Schedule, now: Millis): Millis => (heldAt ?? now) - lost;

export function timeLeft(schedule: Schedule, now: Millis): Millis | null {
  const { seconds, startsAt } = schedule;
  if (seconds === null) return null;
  const used = startsAt === null ? 0 : Math.max(0, contestTime(schedule, now) - startsAt);
  return Math.max(0, Math.round(seconds * 1000) - used);
}

export const held = <S extends Schedule>(schedule: S, now: Millis): S => ({
  ...schedule,
  heldAt: schedule.heldAt ?? now,
});

export const released = <S extends Schedule>(schedule: S, now: Millis): S => ({
  ...schedule,
  heldAt: null,
  lost: schedule.lost + now - (schedule.heldAt ?? now),
});

export const startsIn = (schedule: Schedule, now: Millis): Millis | null =>
  phaseOf(schedule, now) === 'countdown' ? (schedule.startsAt ?? now) - now : null;
