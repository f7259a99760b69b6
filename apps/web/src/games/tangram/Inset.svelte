<!-- @component A small panel beside the board, whose picture takes all the room that its words leave. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    title: string;
    children: Snippet;
    footer?: Snippet;
  }

  const { label, title, children, footer }: Props = $props();
</script>

<section aria-label={label}>
  <h2 class="caption clipped">{title}</h2>
  <div class="picture">{@render children()}</div>
  {@render footer?.()}
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: clamp(2px, 2.4vmin - 7px, 0.625rem);
    height: 100%;
    padding: clamp(3px, 2.4vmin - 6px, 0.875rem);
    border: 2px solid var(--edge);
    border-radius: var(--radius);
    background: var(--panel);
    font-size: clamp(0.75rem, 1.7vmin, 0.9375rem);
    line-height: 1.15;
  }

  h2 {
    color: var(--ink);
    font-size: max(0.75rem, 0.95em);
    letter-spacing: 0.02em;
    text-align: center;
  }

  .picture {
    overflow: hidden;
  }
</style>
