<!-- @component A figure's shape, as large as fits its box, in the colour of the text. -->
<script lang="ts">
  import type { Outline } from '@crosscade/core/games/tangram';
  import { hullOf } from '@crosscade/core/games/tangram';
  import { outlinePath, viewBoxOf } from './drawing.ts';

  const { outline }: { outline: Outline } = $props();
</script>

<svg viewBox={viewBoxOf(hullOf(outline.flat()))} aria-hidden="true"><path d={outlinePath(outline)} /></svg>

<style>
  svg {
    width: 100%;
    height: 100%;
    min-height: 0;
    fill: currentColor;
    contain: size;
  }
</style>
