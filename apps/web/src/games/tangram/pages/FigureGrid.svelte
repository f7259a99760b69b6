<script lang="ts">
  import type { Terms } from '@crosscade/client';
  import type { Scores } from '@crosscade/client/tangram';
  import { mostPicked, scoresFor, stopwatch } from '@crosscade/client/tangram';
  import type { Figure } from '@crosscade/core/games/tangram';
  import Icon from '../../../widgets/Icon.svelte';
  import Paged from '../../../widgets/Paged.svelte';
  import Silhouette from '../Silhouette.svelte';
  import Stars from './Stars.svelte';
  import { placeOf, toggled } from './terms.ts';

  const PAGE = 42;

  interface Props {
    figures: readonly (Figure & { readonly stars?: number })[];
    scores: Scores;
    terms: Terms<'tangram'>;
    onchange: (terms: Terms<'tangram'>) => void;
  }

  const { figures, scores, terms, onchange }: Props = $props();
  const full = $derived(terms.options.chosen.length >= mostPicked(terms));
</script>

<Paged items={figures} size={PAGE} what="figures">
  {#snippet children(page)}
    <ul aria-label="Figures">
      {#each page as figure (figure)}
        {const { name, outline, stars } = $derived(figure)}
        {const solved = $derived(scoresFor(scores, figure))}
        {const best = $derived(solved?.best[0] && stopwatch(solved.best[0].time, { tenths: true }))}
        {const place = $derived(placeOf(terms, figure))}
        {const facts = $derived([name, stars && `difficulty ${stars}`, solved && 'solved', best && `best ${best}`])}
        <li>
          <button
            type="button"
            class={{ solved }}
            aria-label={facts.filter(Boolean).join(', ')}
            aria-pressed={place > 0}
            disabled={full && place === 0}
            onclick={() => onchange(toggled(terms, figure))}
          >
            <span class="shape"><Silhouette {outline} /></span>
            <strong class="clipped">{name}</strong>
            {#if stars}<span class="stars"><Stars {stars} /></span>{/if}
            {#if solved}<span class="mark"><Icon name="tick" />{best}</span>{/if}
            {#if place > 0}<span class="place">{place}</span>{/if}
          </button>
        </li>
      {/each}
    </ul>
  {/snippet}
</Paged>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(5.5rem, 14vw, 6.75rem), 1fr));
    gap: 0.625rem 0.5rem;
  }

  button {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: 100%;
    padding: 0.875rem 0.5rem 0.375rem;
    border: 2px solid var(--edge);
    border-radius: var(--radius);
    background: var(--panel);
    font-size: 0.8125rem;
    line-height: 1.25;
  }

  button:disabled {
    opacity: 0.5;
    cursor: not-allowed;
  }

  [aria-pressed='true'] {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 14%, var(--panel));
  }

  @media (hover: hover) {
    button:enabled:hover {
      border-color: var(--accent);
    }
  }

  .shape {
    height: clamp(4rem, 11vw, 5.25rem);
    margin-bottom: 0.375rem;
  }

  .solved .shape {
    color: var(--accent);
  }

  .stars {
    font-size: 0.75rem;
  }

  .mark,
  .place {
    position: absolute;
    top: -0.5rem;
    display: flex;
    gap: 0.125rem;
    padding: 0.125rem 0.375rem;
    border-radius: 1rem;
    color: var(--on-accent);
    font: 700 0.75rem / 1rem var(--mono);
  }

  .mark {
    right: -0.25rem;
    background: var(--good);
  }

  .mark :global(svg) {
    width: 0.75rem;
    stroke-width: 4;
  }

  .place {
    left: -0.25rem;
    background: var(--accent);
  }
</style>
