<!-- @component What the guesser has to go on, besides the word itself. -->
<script lang="ts">
  import type { HangmanDisplay } from '@crosscade/client/hangman';
  import { livesLeft } from '@crosscade/client/hangman';
  import type { HangmanView } from '@crosscade/core/games/hangman';
  import { LIVES } from '@crosscade/core/games/hangman';

  const { view, display }: { view: HangmanView; display: HangmanDisplay } = $props();
  const missed = $derived(display.wrongGuesses);
</script>

<dl>
  {#if view.theme !== null}
    <dt class="caption">Theme</dt>
    <dd class="theme"><bdi>{view.theme}</bdi></dd>
  {/if}
  {#if view.clue !== null}
    <dt class="caption">Clue</dt>
    <dd dir="auto">{view.clue}</dd>
  {/if}
  {#if display.language !== null}
    <dt class="spoken-only">Language</dt>
    <dd class="dim">In {display.language}</dd>
  {/if}
  <dt class="caption">Lives</dt>
  <dd>
    <svg viewBox="0 0 {LIVES * 11} 9" role="img" aria-label={livesLeft(display.lives)}>
      {#each { length: LIVES }, life}
        <path
          class={{ spent: life >= display.lives }}
          d="M{life * 11 + 1} 1h3v1h1V1h3v4H{life * 11 + 7}v1h-1v1h-1v1h-1V7h-1V6h-1V5h-1z"
        />
      {/each}
    </svg>
  </dd>
  <dt class="caption">Wrong</dt>
  <dd class={missed.length > 0 ? 'missed' : 'dim'}><bdi>{missed.join(' ') || 'None yet'}</bdi></dd>
</dl>
{#if display.needsOwnKeys}<p class="dim">Some letters have no key here: type them, or use “Whole word”.</p>{/if}

<style>
  dl {
    font-size: clamp(0.8125rem, 2.2vmin, 1.25rem);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  dt {
    font-size: 0.75rem;
  }

  dd + dt {
    margin-top: 0.55em;
  }

  .theme {
    color: var(--accent);
    font-size: 1.2em;
    font-weight: 700;
  }

  .missed {
    color: var(--bad);
    font-family: var(--mono);
    font-weight: 700;
  }

  svg {
    width: min(100%, 9.5em);
  }

  path {
    fill: var(--bad);
    stroke: var(--bad);
    stroke-width: 0.6;
    transition: fill 400ms;
  }

  .spent {
    fill: transparent;
    stroke: var(--dim);
  }

  p {
    margin-top: 0.375rem;
    font-size: 0.75rem;
    line-height: 1.15;
  }
</style>
