<script lang="ts">
  import type { Chart } from '@crosscade/client/battleship';
  import type { Cell } from '@crosscade/core/games/battleship';
  import { berthOf, CELL, onCell } from './geometry.ts';
  import Peg from './Peg.svelte';
  import Sprite from './Sprite.svelte';
  import Water from './Water.svelte';

  interface Props {
    chart: Chart;
    /** The cells of the volley that is being aimed. */
    marked?: readonly Cell[];
    /** While placing: the ship in hand, and what is wrong with each. */
    selected?: number;
    problems?: readonly (string | null)[];
  }

  const { chart, marked = [], selected, problems = [] }: Props = $props();
  const { size } = $derived(chart);
  const ships = $derived(
    (chart.fleet ?? [])
      .map((ship, index) => ({ ship, held: index === selected, bad: Boolean(problems[index]) }))
      // SVG has no z-index, and the ship in hand must not slip under another.
      .sort((a, b) => Number(a.held) - Number(b.held)),
  );
  const isSunk = (name: string): boolean => chart.roster.some((kind) => kind.name === name && kind.sunk);
</script>

<svg viewBox="0 0 {size * CELL} {size * CELL}" aria-hidden="true">
  <Water columns={size} rows={size} />
  {#each ships as { ship, held, bad } (ship.name)}
    <g class="berth" style:transform={berthOf(ship, size)}>
      {#if held || bad}
        <rect class={['outline', { bad }]} x="-19" y="-19" width={ship.length * CELL - 2} height={CELL - 2} rx="7" />
      {/if}
      <Sprite {ship} wrecked={isSunk(ship.name)} />
      {#if bad}<path class="barred" d="M-14-14L{ship.length * CELL - 26} 14m0-28L-14 14" />{/if}
    </g>
  {/each}
  {#each chart.squares as { cell, state } (cell)}
    {#if state === 'miss' || state === 'hit' || state === 'sunk'}
      <g style:transform={onCell(cell, size)}>
        {#if chart.last.includes(cell)}<rect class="last" x="-18.5" y="-18.5" width="37" height="37" rx="5" />{/if}
        <Peg kind={state} fresh={chart.last.includes(cell)} />
      </g>
    {/if}
  {/each}
  {#each marked as cell (cell)}
    <g class="mark" style:transform={onCell(cell, size)}>
      <circle r="11" />
      <path d="M0-17v11M0 6v11M-17 0h11M6 0h11" />
    </g>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }

  .berth {
    transition: transform 110ms ease-out;
  }

  .outline,
  .last {
    fill: #ffd75f26;
    stroke: #ffd75f;
    stroke-width: 2;
  }

  .mark {
    fill: #ffd75f40;
    stroke: #ffd75f;
    stroke-width: 2.5;
    stroke-linecap: round;
  }

  .bad {
    fill: #ff3b4766;
    stroke: #ff8787;
    stroke-dasharray: 6 4;
  }

  .barred {
    stroke: #ff3b47;
    stroke-width: 3;
    stroke-linecap: round;
  }
</style>
