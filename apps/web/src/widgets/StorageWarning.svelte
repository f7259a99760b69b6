<script lang="ts">
  import { getArcade } from '../platform/arcade.ts';

  const { shelf, announcer } = getArcade();
  const { warning } = shelf;
  let dismissed = $state<string | null>(null);

  $effect(() => {
    if ($warning !== null) announcer.say($warning);
  });
</script>

{#if $warning !== null && $warning !== dismissed}
  <aside aria-label="Warning">
    <p>{$warning}</p>
    <button onclick={() => (dismissed = $warning)}>Dismiss</button>
  </aside>
{/if}

<style>
  aside {
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: center;
    padding: 0.25rem 0.75rem;
    background: var(--amber);
    color: var(--on-accent);
    font-size: 0.875rem;
  }

  button {
    min-height: 2rem;
    outline-color: currentColor;
    font-weight: 700;
    text-decoration: underline;
  }
</style>
