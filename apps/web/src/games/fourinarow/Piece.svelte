<!-- @component A disc, about the origin of an SVG, in a cell 100 units wide. -->
<script lang="ts">
  import type { Side } from '@crosscade/core/games/fourinarow';

  const { side }: { side: Side } = $props();
</script>

{#if side === 'solid'}
  <circle r="41" fill="#ffd23f" stroke="#b87a00" stroke-width="3" />
  <circle r="30" fill="none" stroke="#e8a713" stroke-width="3" />
  <path d="M0-20l6 13 14 2-10 10 2.5 14L0 12l-12.5 7L-10 5l-10-10 14-2z" fill="#d98f00" />
{:else}
  <circle r="31" fill="none" stroke="#a82a22" stroke-width="23" />
  <circle r="31" fill="none" stroke="#ff6b57" stroke-width="17" />
{/if}
<path d="M-31-15a34 34 0 0 1 17-16" fill="none" stroke="#fff9" stroke-width="4" stroke-linecap="round" />
