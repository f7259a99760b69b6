<!-- @component A small board, with a frame on its last move and a tick on each cell that was better. -->
<script lang="ts">
  import type { Cell, Moves } from '@crosscade/core/games/tictactoe';
  import { CELLS, markAt } from '@crosscade/core/games/tictactoe';
  import Mark from './Mark.svelte';

  const { moves, better }: { moves: Moves; better: readonly Cell[] } = $props();
</script>

<svg viewBox="0 0 300 300" aria-hidden="true">
  <path stroke="var(--edge)" stroke-width="6" d="M100 6v288M200 6v288M6 100h288M6 200h288" />
  {#each CELLS as cell (cell)}
    {const mark = $derived(markAt(moves, cell))}
    <g transform="translate({((cell - 1) % 3) * 100 + 50} {Math.floor((cell - 1) / 3) * 100 + 50})">
      {#if mark}<Mark {mark} />{/if}
      {#if cell === moves.at(-1)}<rect
          class={{ slip: better.length > 0 }}
          x="-45"
          y="-45"
          width="90"
          height="90"
          rx="12"
        />{/if}
      {#if better.includes(cell)}<path stroke="var(--good)" stroke-width="11" d="M-22 2l15 16 29-36" />{/if}
    </g>
  {/each}
</svg>

<style>
  svg {
    --glow: 0%;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  rect {
    stroke: var(--ink);
    stroke-width: 6;
  }

  .slip {
    stroke: var(--bad);
    stroke-width: 10;
  }
</style>
