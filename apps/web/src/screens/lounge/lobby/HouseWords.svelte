<!-- @component The word list that the host offers to the room. -->
<script lang="ts">
  import type { LoungeClient } from '@crosscade/client';
  import { catalog, houseWordsTerms, WORD_GAME } from '@crosscade/client';
  import { getArcade } from '../../../platform/arcade.ts';

  const { client, title }: { client: LoungeClient; title: string } = $props();
  const { preferences } = getArcade();
  let refusal = $state<string | null>(null);

  async function play(): Promise<void> {
    const answer = await client.solo(houseWordsTerms());
    refusal = answer.ok ? null : answer.reason;
  }
</script>

<section class="panel" aria-label="The host's words" style:--accent={preferences.accentOf(WORD_GAME)}>
  <p>
    <strong>{catalog[WORD_GAME].title}: <bdi>{title}</bdi></strong>
    <span class="dim">The host's words. Play them alone, or pick them in a challenge.</span>
  </p>
  <button class="button primary" onclick={play}>Play alone</button>
  {#if refusal}<p class="problem" role="alert">{refusal}</p>{/if}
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

  .problem {
    grid-column: 1 / -1;
  }
</style>
