<script lang="ts">
  import { LETTER_HEIGHT, lettering } from './pixel-font.ts';

  const { path, width } = lettering('Crosscade');
  const ROWS = ['#ffe98a', '#ffd75f', '#ffaf5f', '#ff87af', '#ff87d7', '#af9bff', '#00d7ff'];
</script>

<svg viewBox="-0.5 -0.5 {width + 1.8} {LETTER_HEIGHT + 1.8}" role="img" aria-label="Crosscade">
  <clipPath id="wordmark"><path d={path} /></clipPath>
  <path class="depth" d={path} transform="translate(0.7 0.7)" />
  <path class="rim" d={path} />
  <g clip-path="url(#wordmark)">
    {#each ROWS as fill, y (fill)}
      <rect {y} {width} height="1.1" {fill} />
    {/each}
  </g>
</svg>

<style>
  svg {
    width: 100%;
    overflow: visible;
    filter: drop-shadow(0 0 1.75rem color-mix(in srgb, #d75fff var(--glow), transparent));
  }

  .depth,
  .rim {
    fill: #1f1d36;
    stroke: #1f1d36;
    stroke-width: 0.55;
  }

  .depth {
    fill: #4a3597;
    stroke: #4a3597;
  }
</style>
