<script lang="ts">
  import type { GuideSection } from '@crosscade/client';

  const { sections, heading }: { sections: readonly GuideSection[]; heading: 'h2' | 'h3' } = $props();
</script>

{#each sections as { title, paragraphs } (title)}
  <section>
    <svelte:element this={heading} class="caption">{title}</svelte:element>
    {#each paragraphs as paragraph (paragraph)}<p>{paragraph}</p>{/each}
  </section>
{/each}

<style>
  section {
    display: grid;
    gap: 0.375rem;
    font-size: 0.9375rem;
  }

  .caption {
    color: var(--accent);
  }
</style>
