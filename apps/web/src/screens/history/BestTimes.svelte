<script lang="ts">
  import type { BestTimes } from '@crosscade/client';
  import { stopwatch } from '@crosscade/client';
  import type { GameId } from '@crosscade/core/games';
  import { links } from '../../platform/routes.ts';
  import RecordHeading from './RecordHeading.svelte';

  const MOST_TIMES = 6;

  const { game, times: all, none, more }: BestTimes & { game: GameId } = $props();
  const times = $derived(all.slice(0, MOST_TIMES));
  const longest = $derived(Math.max(1, ...times.map(({ time }) => time)));
</script>

<div>
  <RecordHeading name="Best times"><a href={links.page(game, more.id)}>{more.label}</a></RecordHeading>
  {#if times.length === 0}
    <p class="dim">{none}</p>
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
