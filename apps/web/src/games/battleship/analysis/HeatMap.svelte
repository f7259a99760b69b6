<!-- @component The chance of a hit in each cell before one shot. The figures say all that the colours do. -->
<script lang="ts">
  import type { ShotReview } from '@crosscade/ai/battleship/analysis';
  import type { Square } from '@crosscade/client/battleship';
  import { chartOf } from '@crosscade/client/battleship';
  import type { FirstRow } from '@crosscade/core/games/battleship';
  import { columnLetters } from '@crosscade/core/games/battleship';
  import { other } from '@crosscade/core/kernel';
  import Peg from '../Peg.svelte';
  import type { MarkerKind } from './Marker.svelte';
  import Marker from './Marker.svelte';

  const HOTTEST = 5;
  const LEGEND: readonly MarkerKind[] = ['chosen', 'best', 'ship'];

  const { review, firstRow }: { review: ShotReview; firstRow: FirstRow } = $props();
  const { shot, chances, best } = $derived(review);
  const { squares, size } = $derived(chartOf(review.before, other(shot.by)));

  const letters = $derived(columnLetters(size));
  const hottest = $derived(Math.max(...chances) || 1);

  function markersOn({ cell, state }: Square): MarkerKind[] {
    const applies = { chosen: cell === shot.cell, best: best.cells.includes(cell), ship: state === 'ship' };
    return LEGEND.filter((kind) => applies[kind]);
  }

  const heatOf = (chance: number): number => Math.round((chance / hottest) * HOTTEST);
</script>

{#snippet square(here: Square)}
  {const chance = $derived(chances[here.cell] ?? 0)}
  {const peg = $derived(here.state === 'miss' || here.state === 'hit' || here.state === 'sunk' ? here.state : null)}
  {const markers = $derived(markersOn(here))}
  <td data-heat={heatOf(chance)}>
    {#if !peg}{Math.round(chance * 100)}{/if}
    <span class="spoken-only">{[peg ?? '%', ...markers].join(', ')}</span>
    <svg viewBox="-20 -20 40 40" aria-hidden="true">
      {#if peg}<Peg kind={peg} />{/if}
      {#each markers as kind (kind)}<Marker {kind} />{/each}
    </svg>
  </td>
{/snippet}

<div class="heat" style:--size={size}>
  <table aria-label="Chance of a hit before shot {review.number}">
    <thead>
      <tr>
        <td></td>
        {#each letters as letter (letter)}<th scope="col">{letter}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each letters, row}
        <tr>
          <th scope="row">{row + firstRow}</th>
          {#each squares.slice(row * size, (row + 1) * size) as here (here.cell)}{@render square(here)}{/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <ul class="dim">
    <li>% to hit</li>
    {#each LEGEND as kind (kind)}
      <li><svg viewBox="-26 -26 52 52" aria-hidden="true"><Marker {kind} /></svg> {kind}</li>
    {/each}
  </ul>
</div>

<style>
  .heat {
    container-type: inline-size;
  }

  table {
    width: 100%;
    border-spacing: 1px;
    table-layout: fixed;
    font: 700 min(37cqi / var(--size), 5cqi) / 1 var(--mono);
    text-align: center;
  }

  th,
  thead td {
    color: var(--dim);
    font-size: clamp(0.75rem, 3cqi, 0.8125rem);
  }

  thead td {
    width: 6cqi;
    height: 5cqi;
  }

  /* Like a poster, the map is a lit screen in both themes. Its colours grow brighter with the heat. */
  [data-heat] {
    position: relative;
    height: calc(94cqi / var(--size) - 1px);
    padding: 0;
    border-radius: 2px;
    background: #071d3a;
    color: #fff;
  }

  [data-heat='0'] {
    color: #8fa6c9;
    font-weight: 400;
  }

  [data-heat='1'] {
    background: #173f7a;
  }

  [data-heat='2'] {
    background: #5b3f9e;
  }

  [data-heat='3'] {
    background: #b8336a;
  }

  [data-heat='4'] {
    background: #f2853a;
    color: #0b0d1a;
  }

  [data-heat='5'] {
    background: #ffd75f;
    color: #0b0d1a;
  }

  td svg {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  ul,
  li {
    display: flex;
    gap: 0.3em;
    align-items: center;
  }

  ul {
    justify-content: space-between;
    padding: 0.375rem 0 0 6cqi;
    font-size: clamp(0.75rem, 3.2cqi, 0.8125rem);
  }

  li svg {
    width: 1.75em;
    border-radius: 3px;
    background: #173f7a;
  }
</style>
