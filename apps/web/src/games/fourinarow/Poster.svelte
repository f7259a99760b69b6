<script lang="ts">
  import Piece from './Piece.svelte';

  /** From the top: `s` is a solid disc, and `h` a hollow one. */
  const ROWS = ['.........', '....sh...', '..hshs...', '.hshshh.s'];
</script>

<svg width="100%" height="100%" viewBox="-380 -175 760 350" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  <rect x="-380" y="-175" width="760" height="350" fill="#1d56c9" />
  <g transform="rotate(-6) scale(0.86)">
    {#each ROWS as row, down (down)}
      {#each row as letter, across (across)}
        <g transform="translate({across * 100 - 400} {down * 100 - 150})">
          <circle r="43" fill="#0a1233" />
          {#if letter !== '.'}<Piece side={letter === 's' ? 'solid' : 'hollow'} />{/if}
        </g>
      {/each}
    {/each}
    <g transform="translate(100 -150)"><Piece side="solid" /></g>
    <path d="M-200 150L100-150" stroke="#fff" stroke-width="10" stroke-linecap="round" />
  </g>
</svg>
