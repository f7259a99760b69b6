<script lang="ts">
  import type { ShipKind } from '@crosscade/core/games/battleship';
  import { CELL } from './geometry.ts';
  import Sprite from './Sprite.svelte';

  const { ship, sunk = false }: { ship: ShipKind; sunk?: boolean } = $props();
  const width = $derived(ship.length * CELL);
</script>

<svg viewBox="{-CELL / 2} {-CELL / 2} {width} {CELL}" style:width="{ship.length}em" aria-hidden="true">
  <Sprite {ship} wrecked={sunk} />
  {#if sunk}<path d="M-16 0h{width - 8}" pathLength="1" />{/if}
</svg>

<style>
  svg {
    flex: none;
    max-width: 100%;
  }

  path {
    stroke: #ff3b47;
    stroke-width: 7;
    stroke-dasharray: 1;
    animation: strike 500ms ease-out;
  }

  @keyframes strike {
    from {
      stroke-dashoffset: 1;
    }
  }
</style>
