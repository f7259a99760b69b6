<script lang="ts">
  import { FAREWELLS } from '@crosscade/client';
  import { pick, seededRng } from '@crosscade/core/kernel';
  import { randomSeed } from '../platform/random.ts';
  import { links } from '../platform/routes.ts';
  import Page from '../widgets/Page.svelte';

  const { words, art } = pick(seededRng(randomSeed()), FAREWELLS);
</script>

<Page title="Goodbye">
  <div class="panel stack">
    <pre aria-hidden="true">{art.join('\n')}</pre>
    <h2>{words}</h2>
    <p class="dim">You can close this tab now.</p>
    <a class="button primary" href={links.menu}>One more game</a>
  </div>
</Page>

<style>
  .panel {
    text-align: center;
  }

  pre {
    justify-self: center;
    margin-block: 1rem;
    color: var(--accent);
    font: 700 clamp(1.125rem, 5vw, 1.75rem) / 1.15 var(--mono);
    text-align: left;
    text-shadow: 0 0 0.75rem color-mix(in srgb, var(--accent) var(--glow), transparent);
  }

  h2 {
    font-size: 1.25rem;
  }
</style>
