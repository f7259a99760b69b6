<!-- @component A slot for each piece. An empty one still gives its piece, which may lie buried under the others. -->
<script lang="ts">
  import type { MyTabletop } from '@crosscade/client/tangram';
  import type { Piece as PieceNumber, Spot } from '@crosscade/core/games/tangram';
  import { cornersAround, kindOf, pieceName, PIECES, UPRIGHT } from '@crosscade/core/games/tangram';
  import { pathOf, viewBoxOf } from './drawing.ts';
  import Piece from './Piece.svelte';

  const { tabletop, onpick }: { tabletop: MyTabletop; onpick: (piece: PieceNumber) => void } = $props();

  /** The lesser pieces are shown a little enlarged, or a phone would make specks of them. */
  function frameFor(piece: PieceNumber, corners: readonly Spot[]): string {
    const middle = (values: number[]): number => (Math.min(...values) + Math.max(...values)) / 2;
    const [x, y] = [middle(corners.map(({ x }) => x)), middle(corners.map(({ y }) => y))];
    const reach = kindOf(piece) === 'large' ? 1.5 : 1.25;
    return viewBoxOf({ left: x - reach, right: x + reach, top: y - reach, bottom: y + reach });
  }
</script>

<div class="keypad" role="group" aria-label="Tray">
  {#each PIECES as piece (piece)}
    {const drawn = $derived(tabletop.tray.find((waiting) => waiting.piece === piece))}
    {const corners = $derived(drawn?.corners ?? cornersAround({ piece, ...UPRIGHT, x: 0, y: 0 }))}
    <button
      class={{ selected: tabletop.selected === piece }}
      data-slot={piece}
      aria-label="{piece + 1}, {pieceName(piece)}"
      aria-keyshortcuts={String(piece + 1)}
      onclick={({ detail }) => detail === 0 && onpick(piece)}
    >
      <svg viewBox={frameFor(piece, corners)} aria-hidden="true">
        {#if drawn}<Piece {drawn} />{:else}<path d={pathOf(corners)} />{/if}
      </svg>
      <span>{piece + 1}</span>
    </button>
  {/each}
</div>

<style>
  button {
    position: relative;
    height: clamp(2.75rem, 9dvh, 5.5rem);
    border: 2px solid var(--edge);
    border-radius: var(--radius);
    background: var(--panel);
    cursor: grab;
    touch-action: none;
  }

  .selected {
    border-color: var(--accent);
    background: var(--raised);
  }

  svg {
    width: 100%;
    height: 100%;
  }

  path {
    fill: none;
    stroke: var(--edge);
    stroke-width: 9;
    stroke-dasharray: 12 12;
  }

  span {
    position: absolute;
    right: 0.3em;
    bottom: 0.15em;
    color: var(--dim);
    font: 700 clamp(0.75rem, 1.7vmin, 0.9375rem) / 1 var(--mono);
  }
</style>
