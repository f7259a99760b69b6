import { untrack } from 'svelte';
import { getArcade } from './arcade.ts';

/** Runs each time that the lounge is back, while the calling component lives: what failed without it is then old news. */
export function onReconnect(run: () => void): void {
  const arcade = getArcade();
  const lost = $derived(arcade.lounge?.presence?.lobby.connection === 'reconnecting');
  $effect(() => (lost ? () => untrack(run) : undefined));
}
