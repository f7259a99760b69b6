<!-- @component A ship from above, its bow to the right, with the middle of its first cell at the origin. -->
<script lang="ts">
  import type { ShipKind } from '@crosscade/core/games/battleship';
  import { CELL } from './geometry.ts';

  const { ship, wrecked = false }: { ship: ShipKind; wrecked?: boolean } = $props();
  /** The middle of the last cell. */
  const bow = $derived((ship.length - 1) * CELL);
  const middle = $derived(bow / 2);

  const hull = (beam: number, inset = 0): string =>
    `M${inset - 9} ${-beam}H${bow - 18}Q${bow + 4} ${-beam} ${bow + 18 - inset * 2} 0Q${bow + 4} ${beam} ${bow - 18} ${beam}` +
    `H${inset - 9}q-8 0-8 ${-beam}t8 ${-beam}z`;
</script>

{#snippet turret(x: number, facing: 1 | -1)}
  <g transform="translate({x}) scale({facing} 1)">
    <path class="gun" d="M3-2.5h13M3 2.5h13" />
    <path class="house" d="M-7-4l3-3h8l3 4v6l-3 4h-8l-3-3z" />
  </g>
{/snippet}

<g class={['ship', { wrecked }]}>
  {#if ship.name.startsWith('submarine')}
    <path class="hull" d="M-17-10h5L-4-3v6l-8 7h-5zM{bow - 12}-15h7l3 15-3 15h-7z" />
    <path class="hull" d="M-14 0Q0-11 22-11H{bow}q17 1 17 11t-17 11H22Q0 11-14 0z" />
    <path class="stripe" d="M4 0H{bow + 6}" />
    <rect class="house" x={middle - 8} y="-5.5" width="28" height="11" rx="5.5" />
    <circle class="dark" cx={middle + 12} r="2.2" />
  {:else if ship.length >= 5}
    <path class="hull" d="M-17-11l5-4H{bow - 2}l19 8v14l-19 8H-12l-5-4z" />
    <path class="dark" d="M-13-9l3-2H{bow - 3}l16 6.5v9l-16 6.5H-10l-3-2z" />
    <path class="runway" d="M-8 0H{bow + 8}" />
    <rect class="house" x={middle + 6} y="-17" width="30" height="10" rx="2" />
    {#each [14, 48] as x (x)}
      <path class="plane" transform="translate({x})" d="M9 0L2-2l-5-7h-2l1.5 7L-8-4v8l4.5-2L-5 9h2l5-7z" />
    {/each}
  {:else}
    {const beam = $derived(9 + ship.length * 1.25)}
    <path class="hull" d={hull(beam)} />
    <path class="deck" d={hull(beam - 3.5, 3)} />
    {#if ship.length > 2}
      <rect class="house" x={middle - 20} y="-7.5" width="34" height="15" rx="4" />
      <circle class="dark" cx={middle - 11} r="3.5" />
      <path class="gun" d="M{middle + 7}-4v8" />
      {@render turret(5, -1)}
    {:else if ship.length === 2}
      <rect class="house" x="-8" y="-6" width="26" height="12" rx="4" />
      <circle class="dark" r="3" />
    {/if}
    {#if ship.length > 3}{@render turret(bow - 34, 1)}{/if}
    {@render turret(bow - 8, 1)}
  {/if}
</g>

<style>
  .ship {
    --hull: #9fb0c8;
    --deck: #71839f;
    --house: #dbe4f0;
    --dark: #2b364d;
    --trim: #ffd75f;
    stroke-linejoin: round;
    stroke-linecap: round;
  }

  .wrecked {
    --hull: #8d7f8a;
    --deck: #655864;
    --house: #a0929c;
    --dark: #3d333f;
    --trim: #a0929c;
  }

  .ship * {
    transition: fill 700ms;
  }

  .hull {
    fill: var(--hull);
    stroke: #131a2b;
    stroke-width: 1.5;
  }

  .deck {
    fill: var(--deck);
  }

  .house {
    fill: var(--house);
    stroke: var(--dark);
    stroke-width: 1.2;
  }

  .plane {
    fill: var(--house);
  }

  .dark {
    fill: var(--dark);
  }

  .gun {
    stroke: var(--dark);
    stroke-width: 2.2;
  }

  .stripe {
    stroke: var(--deck);
    stroke-width: 5;
  }

  .runway {
    stroke: var(--trim);
    stroke-width: 1.4;
    stroke-dasharray: 6 6;
  }
</style>
