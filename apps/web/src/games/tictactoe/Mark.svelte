<!-- @component An X or an O, about the origin of an SVG, in a cell 100 units wide. -->
<script lang="ts">
  import type { Mark } from '@crosscade/core/games/tictactoe';

  const { mark, fresh = false }: { mark: Mark; fresh?: boolean } = $props();
</script>

<g class={[mark, { fresh }]}>
  {#if mark === 'X'}
    <path d="M-24-24L24 24" pathLength="1" />
    <path d="M24-24L-24 24" pathLength="1" />
  {:else}
    <circle r="26" pathLength="1" transform="rotate(-90)" />
  {/if}
</g>

<style>
  g {
    fill: none;
    stroke: currentColor;
    stroke-width: 12;
    stroke-linecap: round;
    filter: drop-shadow(0 0 5px color-mix(in srgb, currentColor var(--glow), transparent));
  }

  .X {
    color: var(--pink);
  }

  .O {
    color: var(--cyan);
  }

  .fresh > * {
    stroke-dasharray: 1 2;
    animation: draw 180ms ease-out backwards;
  }

  .fresh > :nth-child(2) {
    animation-delay: 120ms;
  }

  @keyframes draw {
    from {
      stroke-dashoffset: 1.1;
    }
  }
</style>
