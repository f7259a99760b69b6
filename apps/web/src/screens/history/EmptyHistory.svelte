<!-- @component What a player with no history sees. -->
<script lang="ts">
  import { GAME_IDS } from '@crosscade/client';
  import { webGames } from '../../games/registry.ts';
  import { links } from '../../platform/routes.ts';

  const { text, promise }: { text: string; promise: string } = $props();
</script>

<div class="panel">
  <div class="posters">
    {#each GAME_IDS as game (game)}
      {const Poster = $derived(webGames[game].Poster)}
      <Poster />
    {/each}
  </div>
  <div class="stack">
    <h2>{text}</h2>
    <p class="dim">{promise}</p>
    <a class="button primary" href={links.menu}>Pick a game</a>
  </div>
</div>

<style>
  .panel {
    container-type: inline-size;
    padding: 0;
    overflow: clip;
    text-align: center;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }

  .posters {
    display: flex;
    flex-wrap: wrap;
  }

  .posters > :global(svg) {
    flex: 1 1 0;
    min-width: 0;
    height: 18cqi;
  }

  /* In one row they would be thumbnails. */
  @container (width < 30rem) {
    .posters > :global(svg) {
      flex-basis: 30%;
      height: 22cqi;
    }
  }

  .stack {
    gap: 0.75rem;
    justify-items: center;
    padding: 1.25rem;
  }

  h2 {
    font-size: 1.25rem;
  }
</style>
