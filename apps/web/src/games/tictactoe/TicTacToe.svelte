<script lang="ts">
  import { offersAnalysis } from '@crosscade/core/client';
  import { presenter } from '@crosscade/core/client/tictactoe';
  import { markOf } from '@crosscade/core/games/tictactoe';
  import Cabinet from '../cabinet/Cabinet.svelte';
  import type { ScreenProps } from '../cabinet/sit.ts';
  import { sit } from '../cabinet/sit.ts';
  import Analysis from './Analysis.svelte';
  import Board from './Board.svelte';
  import Mark from './Mark.svelte';

  const { table, onleave }: ScreenProps<'tictactoe'> = $props();
  const sitting = sit(() => table, presenter);
  const { snapshot } = $derived($sitting);

  const reviewable = $derived(offersAnalysis(snapshot, snapshot.view.moves));
  let reviewing = $state(false);
  const review = { label: 'Analysis', key: 'a', run: () => void (reviewing = true) };

  $effect(() => {
    if (!reviewable) reviewing = false;
  });
</script>

<Cabinet {sitting} {onleave} extras={reviewable ? [review] : []}>
  {#snippet emblem(seat)}
    {const mark = $derived(markOf(snapshot.view, seat))}
    <svg viewBox="-40 -40 80 80" role="img" aria-label={mark}><Mark {mark} /></svg>
  {/snippet}
  <Board scene={$sitting} intend={(intent) => sitting.intend(intent)} />
  {#if reviewing}<Analysis {snapshot} onclose={() => (reviewing = false)} />{/if}
</Cabinet>

<style>
  svg {
    flex: none;
    width: 1.6em;
    overflow: visible;
  }
</style>
