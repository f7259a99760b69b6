<script lang="ts">
  import { offersAnalysis } from '@crosscade/client';
  import { presenter } from '@crosscade/client/fourinarow';
  import { sideOf } from '@crosscade/core/games/fourinarow';
  import { useAnalysis } from '../frame/analysis.svelte.ts';
  import MatchFrame from '../frame/MatchFrame.svelte';
  import type { ScreenProps } from '../frame/use-controller.ts';
  import { useController } from '../frame/use-controller.ts';
  import Analysis from './Analysis.svelte';
  import Board from './Board.svelte';
  import Piece from './Piece.svelte';

  const { table, onleave }: ScreenProps<'fourinarow'> = $props();
  const controller = useController(() => table, presenter);
  const { snapshot } = $derived($controller);

  const analysis = useAnalysis(() => offersAnalysis(snapshot, snapshot.view.moves));
</script>

<MatchFrame {controller} {onleave} extras={analysis.actions}>
  {#snippet emblem(seat)}
    {const side = $derived(sideOf(snapshot.view, seat))}
    <svg viewBox="-45 -45 90 90" role="img" aria-label="{side} discs"><Piece {side} /></svg>
  {/snippet}
  <Board scene={$controller} intend={(intent) => controller.intend(intent)} />
  {#if analysis.open}<Analysis {snapshot} onclose={analysis.close} />{/if}
</MatchFrame>
