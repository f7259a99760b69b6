<!-- @component The gallery's figures and the player's own, to pick for a match. Its children are the buttons. -->
<script lang="ts">
  import type { Terms } from '@crosscade/client';
  import { figuresIn, loadScores, POOL_NAMES, scoresFor, withFiguresFrom, withPicked } from '@crosscade/client/tangram';
  import type { Figure } from '@crosscade/core/games/tangram';
  import { CATEGORIES } from '@crosscade/core/games/tangram';
  import type { Snippet } from 'svelte';
  import { onDestroy } from 'svelte';
  import { getArcade } from '../../../platform/arcade.ts';
  import { randomSeed } from '../../../platform/random.ts';
  import Fields from '../../../widgets/Fields.svelte';
  import type { Source } from '../from-gallery.ts';
  import FigureGrid from './FigureGrid.svelte';
  import FileFigures from './FileFigures.svelte';
  import MyFigures from './MyFigures.svelte';
  import { OwnFile } from './own-file.svelte.ts';

  interface Props {
    terms: Terms<'tangram'>;
    onchange: (terms: Terms<'tangram'>) => void;
    /** The source to show at first, as an address has it. */
    first?: string | null;
    /** It also offers to make, edit and delete figures, which a picker over a form cannot. */
    manages?: boolean;
    children: Snippet;
  }

  const { terms, onchange, first = null, manages = false, children }: Props = $props();
  const SOURCES: readonly Source[] = [...CATEGORIES, 'mine', 'file'];
  const NAMES = { ...POOL_NAMES, mine: 'Mine', file: 'My file' };
  const { documents } = getArcade();
  const outline = $derived(terms.options.outline);
  const loading = $derived(loadScores(documents, outline));
  const file = new OwnFile();
  let source = $state(SOURCES.find((known) => known === first) ?? 'animals');
  const { chosen } = $derived(terms.options);
  const shown = $derived(source === 'file' || source === 'mine' ? [] : figuresIn(source));
  const sources = $derived(SOURCES.map((result) => ({ label: NAMES[result], chosen: result === source, result })));

  onDestroy(() => file.close());
</script>

<Fields fields={[{ label: 'Show', options: sources }]} onpick={(picked) => (source = picked)} />
{#await loading then scores}
  {#snippet grid(figures: readonly Figure[])}<FigureGrid {figures} {scores} {terms} {onchange} />{/snippet}
  {#if source === 'file'}
    <FileFigures {file} ondeal={(figures) => onchange(withFiguresFrom(terms, figures, randomSeed()))} children={grid} />
  {:else if source === 'mine'}
    <MyFigures {terms} {onchange} {manages} children={grid} />
  {:else}
    <p class="caption">{shown.filter((figure) => scoresFor(scores, figure)).length} of {shown.length} solved</p>
    {@render grid(shown)}
  {/if}
{/await}

<div class="bar">
  <div class="picked">
    <p class={['clipped', { dim: chosen.length === 0 }]}>
      {chosen.map(({ name }) => name).join(', ') || 'Pick one figure, or several.'}
    </p>
    {#if chosen.length > 0}<button type="button" onclick={() => onchange(withPicked(terms, []))}>Clear</button>{/if}
  </div>
  <div class="buttons">{@render children()}</div>
</div>

<style>
  .bar {
    position: sticky;
    bottom: 0.25rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 1rem;
    padding: 0.5rem 0.75rem 0.75rem;
    border: 2px solid var(--accent);
    border-radius: calc(var(--radius) + 4px);
    background: var(--panel);
    box-shadow: 0 0 1.5rem var(--shade);
  }

  /* A dialog's padding would leave a strip of figures showing below it. */
  :global(dialog) .bar {
    bottom: -0.625rem;
  }

  .picked {
    display: flex;
    flex: 3 1 14rem;
    gap: 0.75rem;
    align-items: center;
    justify-content: space-between;
    min-width: 0;
    min-height: 2rem;
    font-weight: 600;
  }

  .picked button {
    min-height: 2rem;
    color: var(--dim);
    text-decoration: underline;
  }

  .buttons {
    flex: 1 1 14rem;
    flex-wrap: nowrap;
  }
</style>
