<!-- @component The word list that the host offers to the room. -->
<script lang="ts">
  import { catalog, WORD_GAME } from '@crosscade/client';
  import { getArcade } from '../../../platform/arcade.ts';

  const { title, onplay }: { title: string; onplay: () => void } = $props();
  const { preferences } = getArcade();
</script>

<section class="panel" aria-label="The host's words" style:--accent={preferences.accentOf(WORD_GAME)}>
  <p>
    <strong>{catalog[WORD_GAME].title}: <bdi>{title}</bdi></strong>
    <span class="dim">The host's words. Play them alone, or pick them in a challenge.</span>
  </p>
  <button class="button primary" onclick={onplay}>Play alone</button>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.5rem;
    align-items: center;
    padding-block: 0.75rem;
    border-color: var(--accent);
  }

  p {
    display: grid;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .dim {
    font-size: 0.8125rem;
  }
</style>
