<script lang="ts">
  import { offersAnalysis } from '@crosscade/client';
  import { presenter } from '@crosscade/client/tictactoe';
  import { markOf } from '@crosscade/core/games/tictactoe';
  import MatchFrame from '../frame/MatchFrame.svelte';
  import type { ScreenProps } from '../frame/use-controller.ts';
  import { useController } from '../frame/use-controller.ts';
  import Analysis from './Analysis.svelte';
  import Board from './Board.svelte';
  import Mark from './Mark.svelte';

  const { table, onleave }: ScreenProps<'tictactoe'> = $props();
  const controller = useController(() => table, presenter);
  const { snapshot } = $derived($controller);

  const reviewable = $derived(offersAnalysis(snapshot, snapshot.view.moves));
  let reviewing = $state(false);
  const review = { label: 'Analysis', key: 'a', run: () => void (reviewing = true) };

  $effect(() => {
    if (!reviewable) reviewing = false;
  });
</script>

<MatchFrame {controller} {onleave} extras={reviewable ? [review] : []}>
  {#snippet emblem(seat)}
    {const mark = $derived(markOf(snapshot.view, seat))}
    <svg viewBox="-40 -40 80 80" role="img" aria-label={mark}><Mark {mark} /></svg>
  {/snippet}
  <Board scene={$controller} intend={(intent) => controller.intend(intent)} />
  {#if reviewing}<Analysis {snapshot} onclose={() => (reviewing = false)} />{/if}
</MatchFrame>

<style>
  svg {
    flex: none;
    width: 1.6em;
    overflow: visible;
  }
</style>
