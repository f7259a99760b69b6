<script lang="ts">
  import type { Settings } from '@crosscade/client';
  import { LIVES } from '@crosscade/core/games/hangman';
  import Balloons from './Balloons.svelte';
  import Gallows from './Gallows.svelte';

  const { drawing, misses, saved }: { drawing: Settings['drawing']; misses: number; saved: boolean } = $props();
  const label = $derived(
    drawing === 'balloons' ? `Balloons, ${misses} of ${LIVES} popped` : `Gallows, ${misses} of ${LIVES} parts drawn`,
  );
</script>

<svg viewBox="0 0 200 200" role="img" aria-label={label}>
  {#if drawing === 'balloons'}<Balloons {misses} {saved} />{:else}<Gallows {misses} {saved} />{/if}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
</style>
