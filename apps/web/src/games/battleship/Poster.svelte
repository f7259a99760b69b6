<script lang="ts">
  import Peg from './Peg.svelte';
  import Sprite from './Sprite.svelte';
  import Water from './Water.svelte';

  const PEGS = [
    ['hit', 260, 140],
    ['hit', 220, 140],
    ['miss', 300, 180],
    ['miss', 140, 180],
    ['miss', 340, 60],
    ['miss', 60, 140],
  ] as const;
</script>

<svg viewBox="0 0 400 184" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  <g transform="rotate(-8 200 92) translate(-40 -48)">
    <Water columns={12} rows={7} />
    <g transform="translate(100 100)"><Sprite ship={{ name: 'carrier', length: 5 }} /></g>
    <g transform="translate(180 140)"><Sprite ship={{ name: 'battleship', length: 4 }} /></g>
    <g transform="translate(380 100) rotate(90)"><Sprite ship={{ name: 'submarine', length: 3 }} /></g>
    <g transform="translate(180 180)"><Sprite ship={{ name: 'destroyer', length: 2 }} /></g>
    {#each PEGS as [kind, x, y], index (index)}
      <g transform="translate({x} {y})"><Peg {kind} /></g>
    {/each}
  </g>
</svg>

<style>
  /* A poster is a lit screen, and so is dark in both themes. */
  svg {
    --water: #0d4273;
    --water-deep: #071d3a;
    --water-line: #1f5f96;
    width: 100%;
    height: 100%;
  }
</style>
