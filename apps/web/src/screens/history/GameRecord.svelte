<!-- @component How a player has done at one game, level by level. -->
<script lang="ts">
  import type { GameStats, Tally } from '@crosscade/client';
  import { catalog } from '@crosscade/client';
  import { getArcade } from '../../platform/arcade.ts';
  import PixelText from '../../widgets/PixelText.svelte';
  import BestTimes from './BestTimes.svelte';
  import RateChart from './RateChart.svelte';
  import RecentRounds from './RecentRounds.svelte';

  const COUNTS = ['won', 'lost', 'drawn', 'quit'] as const;

  const { record }: { record: GameStats } = $props();
  const { game, tally, rows, streak, recent, highlights } = $derived(record);
  const { preferences } = getArcade();
</script>

{#snippet row(label: string, counts: Tally)}
  <tr>
    <th scope="row">
      {label}
      <div class="bar">
        {#each COUNTS as count (count)}
          {#if counts[count] > 0}<i class={count} style:flex-grow={counts[count]}></i>{/if}
        {/each}
      </div>
    </th>
    {#each COUNTS as count (count)}<td class={{ dim: counts[count] === 0 }}>{counts[count]}</td>{/each}
  </tr>
{/snippet}

<section class="panel stack" aria-label={catalog[game].title} style:--accent={preferences.accentOf(game)}>
  <h2><PixelText text={catalog[game].title} /></h2>
  <table>
    <thead>
      <tr>
        <th scope="col">Opponent</th>
        {#each COUNTS as count (count)}<th scope="col">{count}<i class={count}></i></th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as counts (counts.label)}{@render row(counts.label, counts)}{/each}
      {#if rows.length > 1}{@render row('All', tally)}{/if}
    </tbody>
  </table>
  <RecentRounds {recent} {streak} />
  {#each highlights as highlight, index (index)}
    {#if highlight.kind === 'rate'}<RateChart {...highlight} />{:else}<BestTimes {game} {...highlight} />{/if}
  {/each}
</section>

<style>
  h2 {
    color: var(--accent);
    font-size: 14px;
  }

  table {
    border-collapse: collapse;
    font-size: 0.875rem;
  }

  thead th {
    padding: 0 0.25rem;
    color: var(--dim);
    font-size: 0.75rem;
    text-transform: capitalize;
    vertical-align: top;
  }

  tr > :first-child {
    width: 46%;
    padding: 0 0.5rem 0 0;
    text-align: left;
  }

  tbody tr > :first-child {
    padding-block: 0.3rem;
    font-weight: 400;
  }

  td {
    font-family: var(--mono);
    text-align: center;
  }

  .bar {
    display: flex;
    gap: 2px;
  }

  /* Each outcome has a pattern as well as a colour. */
  i {
    display: block;
    min-width: 3px;
    height: 0.5rem;
    border-radius: 2px;
  }

  .won {
    background: var(--good);
  }

  .lost {
    background: repeating-linear-gradient(135deg, var(--bad) 0 3px, transparent 3px 5px);
  }

  .drawn {
    background: repeating-linear-gradient(var(--amber) 0 3px, transparent 3px 5px);
  }

  .quit {
    border: 1px solid var(--dim);
  }
</style>
