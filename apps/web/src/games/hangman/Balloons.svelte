<!-- @component The gentle drawing, in a square of 200 units: a balloon pops for each miss, and the flier lands softly. -->
<script lang="ts">
  import { LIVES } from '@crosscade/core/games/hangman';
  import Face from './Face.svelte';

  /** In the order in which they pop. */
  const BALLOONS = [
    { x: 44, y: 48, colour: '#ff87d7' },
    { x: 156, y: 48, colour: '#00c3ee' },
    { x: 69, y: 27, colour: '#ffc233' },
    { x: 131, y: 27, colour: '#5fdf5f' },
    { x: 84, y: 52, colour: '#af87ff' },
    { x: 112, y: 44, colour: '#ff6b6b' },
  ];
  const SINKS_BY = 5;

  const { misses, saved }: { misses: number; saved: boolean } = $props();
  const landed = $derived(misses >= LIVES);
</script>

<path
  class="cloud"
  d="M8 126a9 9 0 0 1 9-12a12 12 0 0 1 23 1a6 6 0 0 1 1 11zM152 146a8 8 0 0 1 8-11a11 11 0 0 1 21 1a5 5 0 0 1 2 10z"
/>
<path class="ground" d="M8 192h184M160 191l-3-7m8 7l2-9M44 191l-2-6" />
<g class="flier" style:translate="0 {misses * SINKS_BY}px">
  <g class={{ bobbing: !landed }}>
    {#each BALLOONS.slice(misses) as { x, y } (x)}<path class="string" d="M{x} {y + 20}L119 106" />{/each}
    {#each BALLOONS as { x, y, colour }, index (x)}
      <g transform="translate({x} {y})" color={colour}>
        {#if index >= misses}
          <path class="balloon" d="M0-19c21 0 20 29 2 37l2 4h-8l2-4c-18-8-19-37 2-37" />
          <path class="shine" d="M-10-5q1-7 6-9" />
        {:else if index === misses - 1}
          <path class="pop" d="M0-9v-10M0 9v10M-9 0h-10M9 0h10M7-7l7-7M-7 7l-7 7M7 7l7 7M-7-7l-7-7" />
        {/if}
      </g>
    {/each}
    <g class="figure" transform="translate(96 106) scale(0.8)">
      <circle r="16" />
      <Face mood={saved ? 'glad' : landed || misses < 3 ? 'calm' : 'uneasy'} />
      <path
        d="M0 16v28l-11 24M0 44l11 24M0 26{landed ? 'l18 14' : 'q22-2 29-26'}M0 26{saved ? 'q-22-2-29-26' : 'l-18 14'}"
      />
    </g>
  </g>
</g>

<style>
  path,
  circle {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .cloud {
    fill: var(--edge);
  }

  .ground {
    stroke: var(--accent);
    stroke-width: 3;
  }

  .flier {
    transition: translate 700ms ease-in-out;
  }

  .bobbing {
    animation: bob 1.2s 4 alternate ease-in-out;
  }

  .string {
    stroke: var(--dim);
  }

  .balloon {
    fill: currentColor;
    stroke: #0005;
  }

  .shine {
    stroke: #fffb;
    stroke-width: 2.5;
  }

  .pop {
    stroke: currentColor;
    stroke-width: 3;
    opacity: 0;
    animation: pop 550ms ease-out;
  }

  .figure {
    color: var(--ink);
    stroke: currentColor;
    stroke-width: 4.5;
  }

  @keyframes bob {
    to {
      translate: 0 -4px;
    }
  }

  @keyframes pop {
    from {
      opacity: 1;
      scale: 0.5;
    }

    to {
      scale: 1.5;
    }
  }
</style>
