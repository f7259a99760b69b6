<script lang="ts">
  import { classNotice, pupilSummary } from '@crosscade/client';
  import type { ClassResults } from '@crosscade/core/protocol';
  import { links } from '../../../platform/routes.ts';
  import type { Presence } from '../../../platform/tab-session.svelte.ts';
  import PixelText from '../../../widgets/PixelText.svelte';
  import ClassBanner from './ClassBanner.svelte';

  const { presence, results }: { presence: Presence; results: ClassResults } = $props();
  const { headline, score, practise, items } = $derived(pupilSummary(results, presence.lobby.me.id));
  const notice = $derived(classNotice(presence.client));
</script>

{#if notice && notice.action?.asks !== 'screen'}<ClassBanner {notice} />{/if}

<section class="panel stack summary">
  <h2><PixelText text={headline} /></h2>
  <p role="status">{score}</p>
  <ol aria-label="Your round">
    {#each items as { item, verdict, mark, sentence }, index (index)}
      <li class={verdict}><span aria-hidden="true">{mark}</span><span class="spoken-only">{item}: {sentence}</span></li>
    {/each}
  </ol>
</section>

{#if practise}
  <section class="panel stack" aria-labelledby="practise">
    <h2 id="practise" class="caption">{practise.title}</h2>
    <ul>
      {#each practise.items as item, index (index)}<li><bdi>{item}</bdi></li>{/each}
    </ul>
  </section>
{/if}

<a class="button" href={links.lobby}>Go to the lounge</a>

<style>
  .summary {
    justify-items: center;
    font-size: 1.125rem;
    text-align: center;
  }

  .summary h2 {
    color: var(--accent);
    font-size: 1.5rem;
  }

  ol,
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }

  ol {
    justify-content: center;
  }

  li {
    padding: 0.3em 0.7em;
    border-radius: var(--radius);
    background: var(--raised);
    font-size: 1.125rem;
    font-weight: 700;
    overflow-wrap: anywhere;
  }

  .won {
    color: var(--good);
  }
</style>
