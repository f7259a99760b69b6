<script lang="ts">
  import type { GuideSection } from '@crosscade/core/client';
  import { takeFocus } from '../../platform/focus.ts';
  import Dialog from '../../widgets/Dialog.svelte';

  const { sections, onclose }: { sections: readonly GuideSection[]; onclose: () => void } = $props();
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
