<!-- @component A player's own best times at tangram. -->
<script lang="ts">
  import type { Scores } from '@crosscade/core/client';
  import { bestTimes, stopwatch } from '@crosscade/core/client';
  import { links } from '../../platform/routes.ts';
  import Topic from './Topic.svelte';

  const MOST_TIMES = 6;

  const { scores }: { scores: Scores } = $props();
  const times = $derived(bestTimes(scores).slice(0, MOST_TIMES));
  const longest = $derived(Math.max(1, ...times.map(({ time }) => time)));
</script>

<div>
  <Topic name="Best times"><a href={links.scores}>All high scores</a></Topic>
  {#if times.length === 0}
    <p class="dim">None yet: solve a figure alone and without a hint.</p>
  {:else}
    <ul aria-label="Best times">
      {#each times as { what, time }, index (index)}
        <li>
          <span class="clipped">{what}</span>
          <i style:width="{(100 * time) / longest}%"></i>
          <b>{stopwatch(time, { tenths: true })}</b>
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  div {
    font-size: 0.875rem;
  }

  li {
    display: grid;
    grid-template-columns: 6.5rem minmax(0, 1fr) 4rem;
    gap: 0.5rem;
    align-items: center;
  }

  i {
    min-width: 3px;
    height: 0.5rem;
    border-radius: 2px;
    background: var(--accent);
  }

  b {
    font-family: var(--mono);
    text-align: right;
  }
</style>
