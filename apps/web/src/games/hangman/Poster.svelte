<script lang="ts">
  import Balloons from './Balloons.svelte';

  const WORD = [...'W RD'];
  const STRAYS = [
    ['E', -320, -70, -14],
    ['S', -270, 120, 12],
    ['A', 250, -85, 16],
    ['T', 320, 130, -10],
  ] as const;
</script>

<svg viewBox="-380 -175 760 350" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  <rect x="-380" y="-175" width="760" height="350" fill="#0a2a24" />
  {#each STRAYS as [letter, x, y, turn] (letter)}
    <text class="stray" transform="translate({x} {y}) rotate({turn})">{letter}</text>
  {/each}
  <g transform="translate(-260 -150) scale(1.5)"><Balloons misses={0} saved /></g>
  {#each WORD as letter, place (place)}
    <g transform="translate({30 + place * 56} 30)">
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
