import type { Snapshot } from '@crosscade/client';
import { roundTimeAt, timeRuns } from '@crosscade/client';
import type { Millis } from '@crosscade/core/kernel';
import { clock } from '../../platform/clock.ts';

/** Often enough for a display in seconds. */
const TICK = 200;

/** Round time for as long as the calling component lives. It takes animation frames only while a piece is drifting. */
export function roundTime(snapshot: () => Snapshot<'tangram'>): { readonly at: Millis } {
  let now = $state(clock.now());
  const running = $derived(timeRuns(snapshot()));
  const drifting = $derived(snapshot().view.racers.some(({ board }) => board?.some(({ drift }) => drift)));

  $effect(() => {
    if (!running) return;
    if (!drifting) {
      const timer = setInterval(() => (now = clock.now()), TICK);
      return () => clearInterval(timer);
    }
    let frame = requestAnimationFrame(function advance(): void {
      now = clock.now();
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  });

  return {
    get at() {
      return roundTimeAt(snapshot(), now);
    },
  };
}

export type Phase = 'running' | 'paused' | 'over';

export const phaseOf = ({ ending, paused }: Snapshot<'tangram'>): Phase =>
  ending ? 'over' : paused ? 'paused' : 'running';
