import type { Millis } from '@crosscade/core/kernel';
import { createSubscriber } from 'svelte/reactivity';
import { clock } from './clock.ts';

const follow = createSubscriber((update) => {
  const timer = setInterval(update, 200);
  return () => clearInterval(timer);
});

/** The time, for what has to be drawn again as it passes. */
export function tickingNow(): Millis {
  follow();
  return clock.now();
}
