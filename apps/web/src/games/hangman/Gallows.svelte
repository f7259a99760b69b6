<!-- @component The classic drawing, in a square of 200 units. Whoever is saved steps down from it. -->
<script lang="ts">
  import { LIVES } from '@crosscade/core/games/hangman';
  import Face from './Face.svelte';

  const PARTS = [
    'M0-16a16 16 0 0 1 0 32a16 16 0 0 1 0-32',
    'M0 16v44',
    'M0 26l-21 22',
    'M0 26l21 22',
    'M0 60l-17 32',
    'M0 60l17 32',
  ];
  const CHEERING = PARTS.with(2, 'M0 32l-27-18').with(3, 'M0 32l27-18');

  const { misses, saved }: { misses: number; saved: boolean } = $props();
  const lost = $derived(misses >= LIVES);
</script>

<g class="lines">
  <path class="ground" d="M8 192h184M160 191l-3-7m8 7l2-9M84 191l-2-6" />
  <path class="timber" d="M42 188V12h98M42 48l36-36M20 188h44" />
  <path class="rope" d={saved ? 'M132 12v18' : 'M132 12v32'} />
  <g transform="translate(132 {saved ? 97 : 61})">
    <g class={['figure', { lost, saved }]}>
      {#each saved ? CHEERING : PARTS.slice(0, misses) as part, index (index)}<path d={part} pathLength="1" />{/each}
      {#if saved || misses > 0}
        <Face mood={saved ? 'glad' : lost ? 'out' : misses > 3 ? 'worried' : misses > 1 ? 'uneasy' : 'calm'} />
      {/if}
    </g>
  </g>
</g>

<style>
  .lines {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .ground {
    stroke: var(--accent);
    stroke-width: 3;
  }

  .timber {
    stroke: #b9793c;
    stroke-width: 8;
  }

  .rope {
    stroke: var(--amber);
    stroke-width: 3.5;
  }

  .figure {
    color: var(--ink);
    stroke: currentColor;
    stroke-width: 4.5;
  }

  .figure > path {
    stroke-dasharray: 1 2;
    animation: draw 450ms ease-out;
  }

  .lost {
    color: var(--bad);
    transform-origin: 0 -17px;
    animation: sway 1.1s 450ms 2 ease-in-out;
  }

  .saved {
    color: var(--accent);
    animation: hop 260ms 6 alternate ease-out;
  }

  @keyframes draw {
    from {
      stroke-dashoffset: 1;
    }
  }

  @keyframes sway {
    25% {
      rotate: 5deg;
    }

    75% {
      rotate: -5deg;
    }
  }

  @keyframes hop {
    to {
      translate: 0 -12px;
    }
  }
</style>
