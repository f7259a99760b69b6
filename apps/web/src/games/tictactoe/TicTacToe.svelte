<script lang="ts">
  import { presenter } from '@crosscade/core/client/tictactoe';
  import { markOf } from '@crosscade/core/games/tictactoe';
  import Cabinet from '../cabinet/Cabinet.svelte';
  import type { ScreenProps } from '../cabinet/sit.ts';
  import { sit } from '../cabinet/sit.ts';
  import Board from './Board.svelte';
  import Mark from './Mark.svelte';

  const { table, onleave }: ScreenProps<'tictactoe'> = $props();
  const sitting = sit(() => table, presenter);
</script>

<Cabinet {sitting} {onleave}>
  {#snippet emblem(seat)}
    {const mark = $derived(markOf($sitting.snapshot.view, seat))}
    <svg viewBox="-40 -40 80 80" role="img" aria-label={mark}><Mark {mark} /></svg>
  {/snippet}
  <Board scene={$sitting} intend={(intent) => sitting.intend(intent)} />
</Cabinet>

<style>
  svg {
    flex: none;
    width: 1.6em;
    overflow: visible;
  }
</style>
