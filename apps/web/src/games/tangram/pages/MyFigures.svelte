<!-- @component The figures that the player has made or been sent, and what can be done with the one that is picked. -->
<script lang="ts">
  import type { Terms } from '@crosscade/client';
  import type { OwnFigure } from '@crosscade/client/tangram';
  import { figureLink, forgetFigure, loadOwnFigures } from '@crosscade/client/tangram';
  import type { Figure } from '@crosscade/core/games/tangram';
  import type { Snippet } from 'svelte';
  import { getArcade } from '../../../platform/arcade.ts';
  import { links } from '../../../platform/routes.ts';
  import Icon from '../../../widgets/Icon.svelte';
  import Question from '../../../widgets/Question.svelte';
  import { exportFigures } from './export-figures.ts';
  import ShareFigure from './ShareFigure.svelte';
  import { placeOf, toggled } from './terms.ts';

  interface Props {
    terms: Terms<'tangram'>;
    onchange: (terms: Terms<'tangram'>) => void;
    manages: boolean;
    children: Snippet<[readonly Figure[]]>;
  }

  const { terms, onchange, manages, children }: Props = $props();
  const { documents, router } = getArcade();
  let figures = $state.raw<readonly OwnFigure[] | null>(null);
  let asking = $state<'share' | 'delete' | null>(null);
  const picked = $derived(figures?.filter((figure) => placeOf(terms, figure) > 0) ?? []);
  const only = $derived(picked.length === 1 ? picked[0] : undefined);
  const load = async (): Promise<void> => void (figures = await loadOwnFigures(documents));
  const edit = (figure: OwnFigure): void => router.go(links.page('tangram', 'editor'), figureLink('', figure));

  void load();

  async function answer(figure: OwnFigure, yes: boolean): Promise<void> {
    asking = null;
    if (!yes) return;
    onchange(toggled(terms, figure));
    await forgetFigure(documents, figure);
    await load();
  }
</script>

{#if figures}
  {const all = $derived(figures)}
  {#if all.length === 0}
    <p class="dim">
      None of your own yet. {manages ? 'Make one' : "Make one in Tangram's editor"}, or open a friend's link to theirs.
    </p>
  {/if}
  {#if manages}
    <div class="buttons">
      <a class="button" href={links.page('tangram', 'editor')}><Icon name="pencil" /> Make a figure</a>
      {#if all.length > 0}
        <button class="button" onclick={() => exportFigures(all)}><Icon name="download" /> Export all</button>
      {/if}
    </div>
  {/if}
  {#if manages && all.length > 0}
    <div class="buttons" role="group" aria-label="The figure picked">
      <button class="button" disabled={!only} onclick={() => only && edit(only)}>Edit</button>
      <button class="button" disabled={!only} onclick={() => (asking = 'share')}>Share</button>
      <button class="button" disabled={!only} onclick={() => (asking = 'delete')}>Delete</button>
    </div>
  {/if}
  {#if all.length > 0}{@render children(all)}{/if}
  {#if only}
    {#if asking === 'share'}<ShareFigure figure={only} onclose={() => (asking = null)} />{/if}
    {#if asking === 'delete'}
      <Question text={`Delete "${only.name}" from this device?`} onanswer={(yes) => answer(only, yes)} />
    {/if}
  {/if}
{/if}
