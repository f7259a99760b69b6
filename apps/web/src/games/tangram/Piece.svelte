<script lang="ts">
  import type { DrawnPiece } from '@crosscade/client/tangram';
  import { PIECE_COLOURS } from '@crosscade/client/tangram';
  import { KINDS, pieceName } from '@crosscade/core/games/tangram';
  import { pathOf, scaled } from './drawing.ts';

  const STATES: Readonly<Record<DrawnPiece['state'], string>> = {
    settled: 'in place',
    loose: 'loose',
    drifting: 'drifting',
    held: 'in hand',
    tray: 'in the tray',
  };

  interface Props {
    drawn: DrawnPiece;
    selected?: boolean;
    misplaced?: boolean;
    /** It slides to each new place, where one under a pointer has to be there at once. */
    glides?: boolean;
    /** It is drawn about 0, 0, and whatever holds it does the moving. */
    centred?: boolean;
  }

  const { drawn, selected = false, misplaced = false, glides = false, centred = false }: Props = $props();
  const { piece, centre, corners, state } = $derived(drawn);
  const d = $derived(pathOf(corners, centre));
</script>

<g
  class={[state, { selected, misplaced, glides }]}
  style:translate={centred ? null : `${scaled(centre.x)}px ${scaled(centre.y)}px`}
  role="img"
  aria-label="{piece + 1}, {pieceName(piece)}, {misplaced ? 'has to move' : STATES[state]}"
>
  {#if state !== 'settled' && state !== 'tray'}<path class="shadow" {d} />{/if}
  <path class="face" {d} fill={PIECE_COLOURS[piece]} />
  <!-- The second of two twins has an inlay, which tells them apart without colour. -->
  {#if KINDS[piece] === KINDS[piece - 1]}<path class="inlay" {d} />{/if}
  {#if state !== 'tray'}<text>{piece + 1}</text>{/if}
</g>

<style>
  .glides:not(.drifting) {
    transition: translate 130ms linear;
  }

  path {
    stroke-linejoin: round;
    transition: d 90ms ease-out;
  }

  .face {
    stroke: #090a16;
    stroke-width: 2.5;
  }

  .inlay {
    scale: 0.72;
    fill: none;
    stroke: #090a1680;
    stroke-width: 4;
  }

  .shadow {
    translate: 3px 5px;
    fill: #0005;
  }

  text {
    fill: #090a16;
    font: 700 27px var(--mono);
    text-anchor: middle;
    dominant-baseline: central;
  }

  .settled {
    animation: snap 260ms ease-out;
  }

  :is(.loose, .drifting) .face {
    fill-opacity: 0.72;
    stroke: var(--ink);
    stroke-dasharray: 9 8;
  }

  .held .shadow {
    translate: 8px 13px;
  }

  :is(.held, .selected:not(.settled, .tray)) .face {
    stroke: #fff;
    stroke-width: 4;
  }

  g.misplaced .face {
    stroke: #fff;
    stroke-width: 9;
    stroke-dasharray: 2 15;
    stroke-linecap: round;
  }

  .misplaced {
    animation: fidget 130ms 8 alternate;
  }

  @keyframes snap {
    from {
      scale: 1.07;
      filter: brightness(1.7);
    }
  }

  @keyframes fidget {
    to {
      rotate: 5deg;
    }
  }
</style>
