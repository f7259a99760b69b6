<script lang="ts">
  import { offersAnalysis } from '@crosscade/client';
  import { presenter } from '@crosscade/client/tictactoe';
  import { markOf } from '@crosscade/core/games/tictactoe';
  import { useAnalysis } from '../frame/analysis.svelte.ts';
  import MatchFrame from '../frame/MatchFrame.svelte';
  import type { ScreenProps } from '../frame/use-controller.ts';
  import { useController } from '../frame/use-controller.ts';
  import Analysis from './Analysis.svelte';
  import Board from './Board.svelte';
  import Mark from './Mark.svelte';

  const { table, onleave }: ScreenProps<'tictactoe'> = $props();
  const controller = useController(() => table, presenter);
  const { snapshot } = $derived($controller);

  const analysis = useAnalysis(() => offersAnalysis(snapshot, snapshot.view.moves));
</script>

<MatchFrame {controller} {onleave} extras={analysis.actions}>
  {#snippet emblem(seat)}
    {const mark = $derived(markOf(snapshot.view, seat))}
    <svg viewBox="-40 -40 80 80" role="img" aria-label={mark}><Mark {mark} /></svg>
  {/snippet}
  <Board scene={$controller} intend={(intent) => controller.intend(intent)} />
  {#if analysis.open}<Analysis {snapshot} onclose={analysis.close} />{/if}
</MatchFrame>
