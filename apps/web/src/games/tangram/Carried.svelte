<!-- @component The piece in hand, over a table that fills the same box. It is a layer that a drag moves without painting. -->
<script lang="ts">
  import type { DrawnPiece } from '@crosscade/client/tangram';
  import type { Bounds, Spot } from '@crosscade/core/games/tangram';
  import { viewBoxOf } from './drawing.ts';
  import Piece from './Piece.svelte';

  /** No piece or shadow reaches further from its centre, in the figure's units. */
  const REACH = 2;
  const FRAME = viewBoxOf({ left: -REACH, top: -REACH, right: REACH, bottom: REACH });

  interface Props {
    drawn: DrawnPiece;
    table: Bounds;
    /** How far a pointer has taken it beyond `drawn`. Null while keys hold it, and it glides from place to place. */
    lead: Spot | null;
  }

  const { drawn, table, lead }: Props = $props();
  const { left, top, right, bottom } = $derived(table);

  /** As a share of the layer's own size, which makes it right at any scale. */
  const shift = (distance: number): string => `${((100 * distance) / (2 * REACH) - 50).toFixed(2)}%`;
  const x = $derived(shift(drawn.centre.x + (lead?.x ?? 0) - (left + right) / 2));
  const y = $derived(shift(drawn.centre.y + (lead?.y ?? 0) - (top + bottom) / 2));
</script>

<div class="reach" style:--size="calc({2 * REACH} * min(100cqw / {right - left}, 100cqh / {bottom - top}))">
  <div class={['layer', { glides: !lead }]} style:transform="translate({x}, {y})">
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
    /* Or a piece at the screen's edge would make the page scroll. */
    contain: layout;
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
