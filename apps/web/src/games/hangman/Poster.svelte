<script lang="ts">
  import Balloons from './Balloons.svelte';

  const WORD = [...'W RD'];
  const STRAYS = [
    ['E', -330, -40, -14],
    ['S', -310, 110, 12],
    ['A', 305, -35, 16],
    ['T', 330, 115, -10],
  ] as const;
</script>

<!-- A frame of any shape shows the flier and the word whole, and stray letters in what room it has left. -->
<svg viewBox="-245 -130 490 260" aria-hidden="true">
  {#each STRAYS as [letter, x, y, turn] (letter)}
    <text class="stray" transform="translate({x} {y}) rotate({turn})">{letter}</text>
  {/each}
  <g transform="translate(-235 -115) scale(1.17)"><Balloons misses={0} saved /></g>
  {#each WORD as letter, place (place)}
    <g transform="translate({30 + place * 56} 20)">
      <text>{letter}</text>
      <path d="M-20 16h40" stroke={letter === ' ' ? '#ffd75f' : '#87ff5f'} stroke-width="7" stroke-linecap="round" />
    </g>
  {/each}
</svg>

<style>
  /* A poster is a lit screen, and so is dark in both themes. */
  svg {
    --ink: #eef0ff;
    --dim: #a7d9c4;
    --edge: #17493e;
    --accent: transparent;
    width: 100%;
    height: 100%;
    background: #0a2a24;
  }

  text {
    fill: var(--ink);
    font: 700 70px var(--mono);
    text-anchor: middle;
  }

  .stray {
    fill: var(--edge);
    font-size: 110px;
  }
</style>
