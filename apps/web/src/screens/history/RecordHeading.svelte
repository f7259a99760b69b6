<!-- @component The line above one part of a game's record: its name, and a summary at the far end. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { name, children }: { name: string; children: Snippet } = $props();
</script>

<p><span class="caption">{name}</span> <span>{@render children()}</span></p>

<style>
  p {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    margin-bottom: 0.25rem;
    font-size: 0.875rem;
  }
</style>
