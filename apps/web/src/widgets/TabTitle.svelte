<!-- @component The browser tab's title, which also says when slow matches are waiting for the player. -->
<script lang="ts">
  import { yourMoveLabel } from '@crosscade/client';
  import { getArcade } from '../platform/arcade.ts';

  /** `calling` is for a match on this screen that waits for a move. */
  const { title, calling = false }: { title: string | null; calling?: boolean } = $props();
  const arcade = getArcade();
  const lobby = $derived(arcade.lounge?.presence?.lobby);
  const call = $derived((lobby && yourMoveLabel(lobby)) ?? (calling ? 'Your move' : null));
</script>

<svelte:head><title>{[call, title, 'Crosscade'].filter(Boolean).join(' · ')}</title></svelte:head>
