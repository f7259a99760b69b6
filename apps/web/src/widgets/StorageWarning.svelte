<script lang="ts">
  import { getArcade } from '../platform/arcade.ts';

  const { documents, announcer } = getArcade();
  const { warning } = documents;
  let dismissed = $state<string | null>(null);

  $effect(() => {
    if ($warning !== null) announcer.say($warning);
  });

  /** Screens that are cut to the window's height leave this much of it to the warning. */
  function claimRoom(warning: HTMLElement): () => void {
    const { style } = document.documentElement;
    const observer = new ResizeObserver(() => style.setProperty('--warning', `${warning.offsetHeight}px`));
    observer.observe(warning);
    return () => {
      observer.disconnect();
      style.removeProperty('--warning');
    };
  }
</script>

{#if $warning !== null && $warning !== dismissed}
  <aside aria-label="Warning" {@attach claimRoom}>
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
    line-height: 1.15;
  }

  button {
    min-height: 2rem;
    outline-color: currentColor;
    font-weight: 700;
    text-decoration: underline;
  }
</style>
