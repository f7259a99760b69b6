<script lang="ts">
  import type { Rate } from '@crosscade/client';
  import { percent } from '@crosscade/client';
  import RecordHeading from './RecordHeading.svelte';

  const { label, share: average, count, outOf, recent }: Rate = $props();
  const tallest = $derived(Math.max(0.5, ...recent));
</script>

<div>
  <RecordHeading name={label}><b>{percent(average)}</b>: {count} of {outOf}</RecordHeading>
  <div class="chart" role="img" aria-label="In the last rounds: {recent.map(percent).join(', ')}">
    {#each recent as share, index (index)}<i style:height={percent(share / tallest)} title={percent(share)}></i>{/each}
    <hr style:bottom={percent(Math.min(1, average / tallest))} />
  </div>
  <small class="dim">Bars are recent rounds, and the line is the average.</small>
</div>

<style>
  .chart {
    position: relative;
    display: grid;
    grid-auto-columns: minmax(0, 1.5rem);
    grid-auto-flow: column;
    gap: 2px;
    align-items: end;
    height: 3.5rem;
    border-bottom: 2px solid var(--edge);
  }

  i {
    min-height: 2px;
    border-radius: 3px 3px 0 0;
    background: var(--accent);
  }

  small {
    display: block;
    margin-top: 0.25rem;
    font-size: 0.75rem;
  }

  hr {
    position: absolute;
    inset-inline: 0;
    border: 0;
    border-top: 1px dashed var(--ink);
  }
</style>
