<script lang="ts">
  import { CELL } from './geometry.ts';

  const { columns, rows }: { columns: number; rows: number } = $props();
  const id = $props.id();
  const size = $derived({ width: columns * CELL, height: rows * CELL });
</script>

<defs>
  <linearGradient id="{id}-depth" x2="0.4" y2="1">
    <stop class="shallow" />
    <stop class="deep" offset="1" />
  </linearGradient>
  <pattern id="{id}-grid" width={CELL} height={CELL} patternUnits="userSpaceOnUse">
    <rect class="line" width={CELL} height={CELL} />
  </pattern>
  <pattern id="{id}-waves" width={CELL * 4} height={CELL * 3} patternUnits="userSpaceOnUse">
    {#each ['10 16', '92 68', '48 106', '130 28'] as start (start)}
      <path class="line" d="M{start}q5 5 10 0q5 5 10 0" stroke-linecap="round" />
    {/each}
  </pattern>
</defs>
<rect {...size} fill="url(#{id}-depth)" />
<rect {...size} fill="url(#{id}-waves)" opacity="0.7" />
<rect {...size} fill="url(#{id}-grid)" />

<style>
  .shallow {
    stop-color: var(--water);
  }

  .deep {
    stop-color: var(--water-deep);
  }

  .line {
    fill: none;
    stroke: var(--water-line);
    stroke-width: 1.2;
  }
</style>
