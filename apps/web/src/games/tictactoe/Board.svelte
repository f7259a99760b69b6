<script lang="ts">
  import type { Scene } from '@crosscade/client';
  import type { TicTacToeIntent, TicTacToeUi } from '@crosscade/client/tictactoe';
  import type { Cell } from '@crosscade/core/games/tictactoe';
  import { CELLS, markAt, markOf, winningLine } from '@crosscade/core/games/tictactoe';
  import Mark from './Mark.svelte';

  interface Props {
    scene: Scene<'tictactoe', TicTacToeUi>;
    intend: (intent: TicTacToeIntent) => void;
  }

  const { scene, intend }: Props = $props();
  const { view, seat } = $derived(scene.snapshot);
  const line = $derived(winningLine(view.moves));

  const centreOf = (cell: Cell): string => `${((cell - 1) % 3) * 100 + 50} ${Math.floor((cell - 1) / 3) * 100 + 50}`;
</script>

<div class="panel">
  <div class="grid" role="group" aria-label="Board">
    <svg class="layer" viewBox="0 0 300 300" aria-hidden="true">
      <path class="rules" d="M100 6v288M200 6v288M6 100h288M6 200h288" />
    </svg>
    {#each CELLS as cell (cell)}
      {const mark = $derived(markAt(view.moves, cell))}
      {const atCursor = $derived(cell === scene.ui.cursor)}
      <button
        data-cell
        data-cursor={atCursor ? '' : undefined}
        tabindex={atCursor ? 0 : -1}
        aria-label="{cell}, {mark ?? 'empty'}"
        aria-disabled={!scene.myMove}
        class={{ beaten: line && !line.includes(cell) }}
        onfocus={() => atCursor || intend({ type: 'point', cell })}
        onclick={() => intend({ type: 'mark', cell })}
      >
        <svg viewBox="-45 -45 90 90" aria-hidden="true">
          {#if mark}
            <Mark {mark} fresh={cell === view.moves.at(-1)} />
          {:else}
            <text x="-38" y="-30">{cell}</text>
            {#if scene.myMove && seat !== null}<g class="ghost"><Mark mark={markOf(view, seat)} /></g>{/if}
          {/if}
        </svg>
      </button>
    {/each}
    {#if line}
      <svg class="layer" viewBox="0 0 300 300" aria-hidden="true">
        <path class="strike" d="M{centreOf(line[0])}L{centreOf(line[2])}" pathLength="1" />
      </svg>
    {/if}
  </div>
</div>

<style>
  .panel {
    width: min(100%, var(--room), 36rem);
    margin: 0 auto 0.625rem;
    padding: clamp(0.5rem, 2vmin, 1rem);
  }

  .grid {
    position: relative;
    display: grid;
    grid-template: repeat(3, minmax(0, 1fr)) / repeat(3, minmax(0, 1fr));
    aspect-ratio: 1;
  }

  .layer {
    position: absolute;
    inset: 0;
    fill: none;
    stroke-linecap: round;
    pointer-events: none;
  }

  .rules {
    stroke: var(--edge);
    stroke-width: 4;
  }

  button {
    margin: 5%;
    border-radius: var(--radius);
    outline-offset: -3px;
  }

  [aria-disabled='true'] {
    cursor: default;
  }

  text {
    fill: var(--dim);
    font: 14px var(--mono);
  }

  .ghost {
    opacity: 0;
  }

  button:focus-visible .ghost {
    opacity: 0.22;
  }

  @media (hover: hover) {
    button:hover .ghost {
      opacity: 0.22;
    }
  }

  .beaten svg {
    opacity: 0.4;
    transition: opacity 300ms 300ms;
  }

  .strike {
    stroke: #ffc233;
    stroke-width: 7;
    stroke-dasharray: 1 2;
    animation: strike 300ms 280ms ease-out backwards;
  }

  @keyframes strike {
    from {
      stroke-dashoffset: 1.1;
    }
  }
</style>
