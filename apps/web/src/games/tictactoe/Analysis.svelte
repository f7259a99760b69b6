<script lang="ts">
  import type { Snapshot } from '@crosscade/client';
  import { analysisOf } from '@crosscade/client/tictactoe/analysis';
  import ReadingDialog from '../frame/ReadingDialog.svelte';
  import Diagram from './Diagram.svelte';

  const { snapshot, onclose }: { snapshot: Snapshot<'tictactoe'>; onclose: () => void } = $props();
  const { moves } = $derived(snapshot.view);
  const analysis = $derived(analysisOf(snapshot));
</script>

<ReadingDialog title="Analysis" wide {onclose}>
  <p class="summary">{analysis.summary}</p>
  <ol>
    {#each analysis.moves as move (move.turn)}
      <li class={{ losing: move.turn === analysis.losingTurn }}>
        <Diagram moves={moves.slice(0, move.turn + 1)} better={move.holding} />
        <p>
          <b class={['caption', { problem: move.flag }]}>{move.turn + 1}. {move.flag ?? move.mark}</b>
          {move.sentence}
        </p>
      </li>
    {/each}
  </ol>
  <p class="dim">A frame is the move made, and a tick is a better one.</p>
</ReadingDialog>

<style>
  .summary {
    font-size: 1.0625rem;
    font-weight: 700;
  }

  p {
    font-size: 0.875rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 15rem), 1fr));
    gap: 0.5rem;
  }

  li {
    display: grid;
    grid-template-columns: 5rem minmax(0, 1fr);
    gap: 0.75rem;
    align-items: center;
    padding: 0.5rem;
    border: 2px solid var(--raised);
    border-radius: var(--radius);
  }

  .losing {
    border-color: var(--bad);
  }

  b {
    display: block;
  }
</style>
