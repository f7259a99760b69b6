<script lang="ts">
  import { loadScores, shapeOf, timedFigures } from '@crosscade/client/tangram';
  import { gallery } from '@crosscade/core/games/tangram';
  import { getArcade } from '../../../platform/arcade.ts';
  import { links } from '../../../platform/routes.ts';
  import Fields from '../../../widgets/Fields.svelte';
  import Icon from '../../../widgets/Icon.svelte';
  import Page from '../../../widgets/Page.svelte';
  import Poster from '../Poster.svelte';
  import Silhouette from '../Silhouette.svelte';
  import Ranking from './Ranking.svelte';
  import { outlineField } from './terms.ts';

  const outlines = new Map(gallery().map((figure) => [shapeOf(figure), figure.outline]));
  const { documents } = getArcade();
  let outlined = $state(true);
  const loading = $derived(
    loadScores(documents, outlined).then((scores) => ({
      fastestFive: scores.fastestFive,
      timed: timedFigures(scores).map((timed) => ({ ...timed, outline: outlines.get(timed.shape) })),
    })),
  );
</script>

<Page title="High scores" game="tangram">
  <Fields fields={[outlineField(outlined)]} onpick={(picked) => (outlined = picked)} />
  {#await loading then { fastestFive, timed }}
    {#if fastestFive.length === 0 && timed.length === 0}
      <div class="panel empty">
        <div class="poster"><Poster /></div>
        <h2>No times yet.</h2>
        <p class="dim">Solve a figure alone and without a hint, and the first record is yours.</p>
      </div>
    {:else}
      <section class="panel stack">
        <h2 class="caption">Fastest Five</h2>
        {#if fastestFive.length > 0}
          <Ranking best={fastestFive} label="Fastest Five" />
        {:else}
          <p class="dim">No time yet: solve five figures in one go, alone and without a hint.</p>
        {/if}
      </section>
      {#if timed.length > 0}
        <section class="panel stack">
          <h2 class="caption">Figure by figure</h2>
          {#each timed as { shape, figure, outline, best } (shape)}
            <div class="figure">
              <div class="shape">
                {#if outline}<Silhouette {outline} />{:else}<Icon name="file" />{/if}
              </div>
              <h3 class="clipped">{figure}</h3>
              <Ranking {best} label={figure} />
            </div>
          {/each}
        </section>
      {/if}
    {/if}
    <div class="buttons">
      <a class="button primary" href={links.setup('tangram')}>Play tangram</a>
      <a class="button" href={links.page('tangram', 'gallery')}><Icon name="gallery" /> Gallery</a>
    </div>
  {/await}
</Page>

<style>
  .empty {
    padding: 0;
    overflow: clip;
    text-align: center;
  }

  .poster {
    height: clamp(9rem, 26dvh, 14rem);
  }

  .empty h2 {
    margin-top: 1.25rem;
    font-size: 1.25rem;
  }

  .empty p {
    margin: 0.375rem 1rem 1.5rem;
  }

  .figure {
    display: grid;
    grid-template: auto 1fr / 3.25rem minmax(0, 1fr);
    column-gap: 0.875rem;
    align-items: start;
    font-size: 0.875rem;
  }

  .shape {
    display: grid;
    grid-row: span 2;
    place-items: center;
    height: 3.25rem;
    color: var(--accent);
  }
</style>
