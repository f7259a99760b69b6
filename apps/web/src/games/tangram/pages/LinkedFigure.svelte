<!-- @component Where a figure's link leads. It shows the silhouette, and nothing of how the pieces lie. -->
<script lang="ts">
  import { counted } from '@crosscade/client';
  import type { OwnFigure } from '@crosscade/client/tangram';
  import { appraise, keepFigure, readFigureLink } from '@crosscade/client/tangram';
  import { onMount } from 'svelte';
  import { getArcade } from '../../../platform/arcade.ts';
  import { clock } from '../../../platform/clock.ts';
  import Message from '../../../widgets/Message.svelte';
  import Page from '../../../widgets/Page.svelte';
  import { galleryLink } from '../from-gallery.ts';
  import Silhouette from '../Silhouette.svelte';
  import Stars from './Stars.svelte';
  import WaysToPlay from './WaysToPlay.svelte';

  const { documents, router } = getArcade();
  const linked = readFigureLink(location.hash);
  let appraisal = $state.raw<{ stars: number; solutions: number } | null>(null);
  let refusal = $state<string | null>(null);

  onMount(() => (linked.ok ? appraise(clock, linked.value.outline, (found) => (appraisal = found)) : undefined));

  async function keep(figure: OwnFigure): Promise<void> {
    const kept = await keepFigure(documents, figure);
    if (kept.ok) router.go(galleryLink('mine'));
    else refusal = kept.reason;
  }
</script>

<Page title="A figure" game="tangram">
  {#if linked.ok}
    <div class="panel stack">
      <div class="shape"><Silhouette outline={linked.value.outline} /></div>
      <h2><bdi>{linked.value.name}</bdi></h2>
      <p class="dim">
        {#if appraisal}
          <Stars stars={appraisal.stars} />
          <span class="spoken-only">{counted(appraisal.stars, 'star', 'stars')},</span>
          {counted(appraisal.solutions, 'solution', 'solutions')}
        {:else}
          Counting its solutions…
        {/if}
      </p>
      <WaysToPlay figure={linked.value} />
      <button class="button" onclick={() => keep(linked.value)}>Keep it in my gallery</button>
      {#if refusal}<p class="problem" role="alert">{refusal}</p>{/if}
    </div>
  {:else}
    <Message text={linked.reason} />
  {/if}
</Page>

<style>
  .shape {
    height: clamp(8rem, 30dvh, 20rem);
    color: var(--accent);
  }

  h2,
  p {
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
