<!-- @component A line that shows for a moment over the top bar. Whoever shows it also has it spoken. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { onMount } from 'svelte';
  import { clock } from '../../platform/clock.ts';

  const SHOWN_FOR = 6_000;

  const { children }: { children: Snippet } = $props();
  let shown = $state(true);

  onMount(() => clock.after(SHOWN_FOR, () => (shown = false)));
</script>

{#if shown}<p aria-hidden="true">{@render children()}</p>{/if}

<style>
  p {
    position: fixed;
    top: 0.3125rem;
    /* Clear of the back arrow. */
    left: clamp(2.75rem, 2vw + 2.25rem, 3.625rem);
    z-index: 2;
    max-width: calc(100vw - 4rem);
    padding: 0.4375rem 0.75rem;
    border: 2px solid var(--accent);
    border-radius: var(--radius);
    background: var(--raised);
    font-size: 0.875rem;
    overflow-wrap: anywhere;
    pointer-events: none;
    animation: drop 160ms ease-out;
  }

  @keyframes drop {
    from {
      translate: 0 -2rem;
    }
  }
</style>
