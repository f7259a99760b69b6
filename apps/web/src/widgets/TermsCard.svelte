<script lang="ts">
  import type { Terms } from '@crosscade/client';
  import { catalog, describeTerms } from '@crosscade/client';
  import { webGames } from '../games/registry.ts';
  import { getArcade } from '../platform/arcade.ts';
  import PixelText from './PixelText.svelte';

  const { terms, rules }: { terms: Terms; rules?: readonly string[] } = $props();
  const { preferences } = getArcade();
  const Poster = $derived(webGames[terms.game].Poster);
</script>

<div class="terms">
  <div class="poster"><Poster /></div>
  <div class="words">
    <strong style:color={preferences.accentOf(terms.game)}><PixelText text={catalog[terms.game].title} /></strong>
    <span class="dim">{(rules ?? describeTerms(terms.game, terms)).join(' · ')}</span>
  </div>
</div>

<style>
  .terms {
    display: grid;
    flex: 1;
    grid-template-columns: 5rem minmax(0, 1fr);
    gap: 0.875rem;
    align-items: center;
  }

  .poster {
    height: 3.25rem;
    overflow: hidden;
    border-radius: 6px;
  }

  .words {
    display: grid;
    gap: 0.375rem;
    font-size: 14px;
    overflow-wrap: anywhere;
  }
</style>
