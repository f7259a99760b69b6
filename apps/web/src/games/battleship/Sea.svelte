<!-- @component One player's waters: a drawing, under a grid of buttons for pointers, keys and screen readers. -->
<script lang="ts">
  import type { Chart } from '@crosscade/client/battleship';
  import type { Cell, FirstRow } from '@crosscade/core/games/battleship';
  import { cellName, columnLetters } from '@crosscade/core/games/battleship';
  import type { Attachment } from 'svelte/attachments';
  import ChartArt from './ChartArt.svelte';

  interface Props {
    chart: Chart;
    label: string;
    firstRow: FirstRow;
    /** What a press on a cell does now. */
    mode: 'placing' | 'firing' | 'idle';
    cursor?: Cell;
    marked?: readonly Cell[];
    selected?: number;
    problems?: readonly (string | null)[];
    onpress?: (cell: Cell, event: MouseEvent) => void;
    onaim?: (cell: Cell) => void;
    dragging?: Attachment<HTMLElement>;
  }

  const { chart, label, firstRow, mode, cursor, marked, selected, problems, onpress, onaim, dragging }: Props =
    $props();
  const { size } = $derived(chart);
  const letters = $derived(columnLetters(size));
  const sinking = $derived(chart.last.some((cell) => chart.squares[cell]?.state === 'sunk'));
</script>

<div class="sea" style:--size={size}>
  <div class="ruler columns" aria-hidden="true">
    {#each letters as letter (letter)}<span>{letter}</span>{/each}
  </div>
  <div class="ruler rows" aria-hidden="true">
    {#each letters, row}<span>{row + firstRow}</span>{/each}
  </div>
  <div class={['grid', mode, { sinking }]} role="group" aria-label={label} {@attach dragging}>
    <ChartArt {chart} {marked} {selected} {problems} />
    {#each chart.squares as { cell, state } (cell)}
      <button
        class={state}
        data-cell
        data-cursor={cell === cursor ? '' : undefined}
        tabindex={cell === cursor ? 0 : -1}
        aria-label="{cellName(cell, { size, firstRow })}, {marked?.includes(cell) ? 'marked' : state}"
        aria-disabled={mode === 'idle'}
        onfocus={() => cell === cursor || onaim?.(cell)}
        onclick={(event) => onpress?.(cell, event)}
      ></button>
    {/each}
  </div>
</div>

<style>
  .sea {
    container-type: inline-size;
    display: grid;
    grid-template: '. columns' auto 'rows grid' auto / auto minmax(0, 1fr);
    user-select: none;
    -webkit-user-select: none;
  }

  .ruler {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-rows: 1fr;
    place-items: center;
    color: var(--dim);
    font: 700 clamp(0.75rem, 3cqi, 0.8125rem) / 1 var(--mono);
  }

  .columns {
    grid-area: columns;
    grid-auto-flow: column;
    padding-bottom: 0.45em;
  }

  .rows {
    grid-area: rows;
    padding-right: 0.45em;
  }

  @container (max-width: 12rem) {
    .ruler {
      display: none;
    }
  }

  .grid {
    position: relative;
    display: grid;
    grid-area: grid;
    grid-template: repeat(var(--size), minmax(0, 1fr)) / repeat(var(--size), minmax(0, 1fr));
    aspect-ratio: 1;
    border-radius: 6px;
    box-shadow: 0 0 0 2px var(--edge);
    transition: box-shadow 200ms;
  }

  .placing,
  .firing {
    box-shadow:
      0 0 0 2px var(--accent),
      0 0 1.5rem color-mix(in srgb, var(--accent) var(--glow), transparent);
  }

  .sinking {
    animation: shake 380ms;
  }

  button {
    position: relative;
    border-radius: 15%;
    outline-color: #fff;
    outline-offset: -2px;
    cursor: default;
  }

  .placing,
  .placing button {
    touch-action: none;
  }

  .placing .ship {
    cursor: grab;
  }

  .firing .unknown {
    cursor: crosshair;
  }

  .firing button:focus-visible {
    --hair: linear-gradient(#fff 0 0) no-repeat;
    background:
      var(--hair) top / 2px 28%,
      var(--hair) bottom / 2px 28%,
      var(--hair) left / 28% 2px,
      var(--hair) right / 28% 2px;
  }

  @media (hover: hover) {
    .firing .unknown:hover {
      background-color: #ffffff38;
    }
  }

  @keyframes shake {
    20%,
    60% {
      translate: -3px 1px;
    }

    40%,
    80% {
      translate: 3px -1px;
    }
  }
</style>
