<!-- @component The menu's list of matches that can be continued. -->
<script lang="ts">
  import { unfinishedMatches } from '@crosscade/client';
  import { getArcade } from '../platform/arcade.ts';
  import { links } from '../platform/routes.ts';
  import MatchLink from '../widgets/MatchLink.svelte';

  const { documents } = getArcade();
</script>

{#await unfinishedMatches(documents) then saved}
  {#if saved.length > 0}
    <ul aria-label="Unfinished matches">
      {#each saved as { id, match } (id)}
        <li><MatchLink href={links.match(id)} action="Continue" terms={match.terms} players={match.players} /></li>
      {/each}
    </ul>
  {/if}
{/await}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 16rem), 1fr));
    gap: clamp(0.75rem, 2vw, 1.5rem);
  }

  li {
    display: grid;
  }
</style>
