<script lang="ts">
  import Mark from './Mark.svelte';

  const MARKS = [
    ['X', -100, 100],
    ['X', 0, 0],
    ['X', 100, -100],
    ['O', -100, 0],
    ['O', 100, 100],
    ['O', 0, -100],
  ] as const;
</script>

<svg viewBox="-380 -175 760 350" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  <rect x="-380" y="-175" width="760" height="350" fill="#23103a" />
  <g opacity="0.16">
    <g transform="translate(-285 -70) rotate(14) scale(1.5)"><Mark mark="O" /></g>
    <g transform="translate(-255 105) rotate(-20)"><Mark mark="X" /></g>
    <g transform="translate(285 65) rotate(18) scale(1.6)"><Mark mark="X" /></g>
    <g transform="translate(265 -105) scale(0.9)"><Mark mark="O" /></g>
  </g>
  <g transform="rotate(-7) scale(0.92)" stroke-linecap="round">
    <path d="M-50-145v290M50-145v290M-145-50h290M-145 50h290" stroke="#634a96" stroke-width="7" />
    {#each MARKS as [mark, x, y], index (index)}
      <g transform="translate({x} {y})"><Mark {mark} /></g>
    {/each}
    <path d="M-138 138L138-138" stroke="#ffd75f" stroke-width="8" />
  </g>
</svg>

<style>
  /* A poster is a lit screen, and so is dark in both themes. */
  svg {
    --pink: #ff87d7;
    --cyan: #00d7ff;
    --glow: 60%;
    width: 100%;
    height: 100%;
  }
</style>
