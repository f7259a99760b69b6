<script lang="ts">
  import type { GuideSection } from '@crosscade/core/client';
  import { takeFocus } from '../../platform/focus.ts';
  import Dialog from '../../widgets/Dialog.svelte';

  interface Props {
    sections: readonly GuideSection[];
    /** A link, where the game can be left for it. */
    tutorial: string | null;
    onclose: () => void;
  }

  const { sections, tutorial, onclose }: Props = $props();
</script>

<Dialog title="Guide" {onclose}>
  {#each sections as { title, paragraphs } (title)}
    <section>
      <h3 class="caption">{title}</h3>
      {#each paragraphs as paragraph (paragraph)}<p>{paragraph}</p>{/each}
    </section>
  {/each}
  <div class="buttons">
    <button class="button primary" onclick={onclose} {@attach takeFocus}>Back to the game</button>
    {#if tutorial}<a class="button" href={tutorial}>Tutorial</a>{/if}
  </div>
</Dialog>

<style>
  section {
    display: grid;
    gap: 0.375rem;
    font-size: 0.9375rem;
  }

  h3 {
    color: var(--accent);
  }

  .buttons {
    position: sticky;
    bottom: 0;
    background: var(--panel);
    box-shadow: 0 0.5rem 0 1rem var(--panel);
  }
</style>
