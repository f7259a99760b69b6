import { untrack } from 'svelte';
import { getArcade } from './arcade.ts';

/** Runs after each reconnection while the calling component lives, to clear or retry what failed meanwhile. */
export function onReconnect(run: () => void): void {
  const arcade = getArcade();
  const lost = $derived(arcade.lounge?.presence?.lobby.connection === 'reconnecting');
  $effect(() => (lost ? () => untrack(run) : undefined));
}
