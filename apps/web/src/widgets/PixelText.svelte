<script lang="ts">
  import { LETTER_HEIGHT, lettering } from './pixel-font.ts';

  const { text }: { text: string } = $props();
  const { path, width } = $derived(lettering(text));
</script>

<span class="spoken-only">{text}</span>
<svg viewBox="0 0 {width} {LETTER_HEIGHT}" style:width="{width / LETTER_HEIGHT}em" aria-hidden="true">
  <path d={path} />
</svg>

<style>
  svg {
    max-width: 100%;
    fill: currentColor;
  }
</style>
