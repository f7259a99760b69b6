<!-- @component The browser tab's title, which also says when slow matches are waiting for the player. -->
<script lang="ts">
  import { yourMoveLabel } from '@crosscade/client';
  import { getArcade } from '../platform/arcade.ts';

  /** `myTurn` is for a match on this screen that waits for a move. */
  const { title, myTurn = false }: { title: string | null; myTurn?: boolean } = $props();
  const arcade = getArcade();
  const lobby = $derived(arcade.lounge?.presence?.lobby);
  const call = $derived((lobby && yourMoveLabel(lobby)) ?? (myTurn ? 'Your move' : null));
</script>

<svelte:head><title>{[call, title, 'Crosscade'].filter(Boolean).join(' · ')}</title></svelte:head>
