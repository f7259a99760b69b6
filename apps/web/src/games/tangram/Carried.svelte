<!-- @component The piece in hand, over a table that fills the same box. It is a layer that a drag moves without painting. -->
<script lang="ts">
  import type { DrawnPiece } from '@crosscade/core/client/tangram';
  import type { Bounds } from '@crosscade/core/games/tangram';
  import { viewBoxOf } from './drawing.ts';
  import Piece from './Piece.svelte';

  /** No piece or shadow reaches further from its centre, in the figure's units. */
  const REACH = 2;
  const FRAME = viewBoxOf({ left: -REACH, top: -REACH, right: REACH, bottom: REACH });

  const { drawn, table, glides }: { drawn: DrawnPiece; table: Bounds; glides: boolean } = $props();
  const { left, top, right, bottom } = $derived(table);

  /** As a share of the layer's own size, which makes it right at any scale. */
  const shift = (distance: number): string => `${((100 * distance) / (2 * REACH) - 50).toFixed(2)}%`;
  const x = $derived(shift(drawn.centre.x - (left + right) / 2));
  const y = $derived(shift(drawn.centre.y - (top + bottom) / 2));
</script>

<div class="reach" style:--size="calc({2 * REACH} * min(100cqw / {right - left}, 100cqh / {bottom - top}))">
  <div class={['layer', { glides }]} style:transform="translate({x}, {y})">
    <svg viewBox={FRAME} role="presentation"><Piece {drawn} centred /></svg>
  </div>
</div>

<style>
  .reach {
    position: absolute;
    inset: 0;
    z-index: 1;
    pointer-events: none;
    container-type: size;
  }

  .layer {
    position: absolute;
    top: 50%;
    left: 50%;
    width: var(--size);
    height: var(--size);
    will-change: transform;
  }

  .glides {
    transition: transform 130ms linear;
  }

  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }
</style>
