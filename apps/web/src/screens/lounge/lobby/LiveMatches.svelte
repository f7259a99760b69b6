<!-- @component The matches that can be watched. -->
<script lang="ts">
  import { catalog } from '@crosscade/client';
  import type { ListedMatch } from '@crosscade/core/protocol';
  import { webGames } from '../../../games/registry.ts';
  import { getArcade } from '../../../platform/arcade.ts';
  import { links } from '../../../platform/routes.ts';
  import Icon from '../../../widgets/Icon.svelte';

  const { matches }: { matches: readonly ListedMatch[] } = $props();
  const { preferences } = getArcade();
</script>

{#if matches.length === 0}
  <p class="dim">Nobody is playing just now.</p>
{:else}
  <ul class="scroll-list" aria-label="Live matches">
    {#each matches as { match, game, players } (match)}
      {const Poster = $derived(webGames[game].Poster)}
      <li>
        <a href={links.watch(match)}>
          <span class="poster"><Poster /></span>
          <span class="words">
            <strong>
              {#each players as { name }, seat (seat)}{seat > 0 ? ' v ' : ''}<bdi>{name}</bdi>{/each}
            </strong>
            <span style:color={preferences.accentOf(game)}>{catalog[game].title}</span>
          </span>
          <Icon name="eye" /> Watch
        </a>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    gap: 0.25rem;
    max-height: 16rem;
  }

  a {
    gap: 0.5rem;
    font-size: 0.875rem;
  }

  .poster {
    flex: none;
    width: 3.75rem;
    height: 2.5rem;
    overflow: hidden;
    border-radius: 6px;
  }

  .words {
    display: grid;
    flex: 1;
    overflow: hidden;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
</style>
