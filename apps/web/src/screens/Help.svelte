<script lang="ts">
  import type { GuideSection } from '@crosscade/client';
  import { ARCADE_HELP, catalog, GAME_IDS } from '@crosscade/client';
  import { getArcade } from '../platform/arcade.ts';
  import { links } from '../platform/routes.ts';
  import GuideText from '../widgets/GuideText.svelte';
  import Icon from '../widgets/Icon.svelte';
  import LogSaver from '../widgets/LogSaver.svelte';
  import Page from '../widgets/Page.svelte';

  const GETTING_AROUND: GuideSection = {
    title: 'Getting around',
    paragraphs: [
      'Click or tap, or use Tab and Enter. In a game, each button shows its key.',
      'Every screen has an address, so Back and bookmarks work, and a reload carries on with your match.',
    ],
  };

  const { preferences } = getArcade();
</script>

<Page title="Help">
  <nav class="panel stack" aria-labelledby="tutorials">
    <h2 class="caption" id="tutorials">Tutorials</h2>
    <div class="tutorials">
      {#each GAME_IDS as game (game)}
        <a class="button" href={links.tutorial(game)} style:color={preferences.accentOf(game)}>
          <Icon name="play" />
          {catalog[game].title}
        </a>
      {/each}
    </div>
  </nav>
  <div class="panel stack">
    <GuideText sections={[...ARCADE_HELP, GETTING_AROUND]} heading="h2" />
  </div>
  <LogSaver />
</Page>

<style>
  .tutorials {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.625rem;
  }

  .button {
    padding-inline: 0.375rem;
  }
</style>
