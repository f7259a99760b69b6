<script lang="ts">
  import { catalog } from '@crosscade/client';
  import type { GameId } from '@crosscade/core/games';
  import { webGames } from '../games/registry.ts';
  import { getArcade } from '../platform/arcade.ts';
  import { takeFocus } from '../platform/focus.ts';
  import { links } from '../platform/routes.ts';
  import PixelText from './PixelText.svelte';

  const { game, focused }: { game: GameId; focused: boolean } = $props();
  const { preferences } = getArcade();
  const Poster = $derived(webGames[game].Poster);
</script>

<a class="panel" href={links.setup(game)} style:--accent={preferences.accentOf(game)} {@attach focused && takeFocus}>
  <div class="poster"><Poster /></div>
  <div class="words">
    <strong><PixelText text={catalog[game].title} /></strong>
    <span class="dim">{catalog[game].blurb}</span>
  </div>
</a>

<style>
  a {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    padding: 0;
    overflow: hidden;
    outline-color: var(--accent);
    text-decoration: none;
    transition:
      translate 120ms,
      box-shadow 120ms;
  }

  a:hover {
    border-color: var(--accent);
    box-shadow:
      0 8px 0 var(--shade),
      0 0 2.5rem color-mix(in srgb, var(--accent) var(--glow), transparent);
    translate: 0 -3px;
  }

  .poster {
    height: clamp(2.5rem, 20dvh - 5.25rem, 7rem);
  }

  .words {
    display: grid;
    gap: 0.5rem;
    align-content: start;
    padding: 0.375rem 0.625rem;
    font-size: 14px;
  }

  strong {
    color: var(--accent);
  }

  /* A phone has room for all the games only without their blurbs. */
  span {
    display: none;
  }

  @media (min-width: 42rem) {
    .poster {
      height: clamp(5rem, 25dvh - 4.5rem, 10rem);
    }

    .words {
      padding: 0.875rem 0.875rem 0.625rem;
      font-size: 0.9375rem;
    }

    strong {
      font-size: 17.5px;
    }

    span {
      display: block;
    }
  }
</style>
