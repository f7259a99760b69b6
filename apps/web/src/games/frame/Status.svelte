<script lang="ts" generics="K extends GameId">
  import type { Scene } from '@crosscade/client';
  import type { GameId } from '@crosscade/core/games';
  import Countdown from '../../widgets/Countdown.svelte';

  const { scene, typed }: { scene: Scene<K, unknown>; typed: string } = $props();
  const { deadline, startedAt, connected, ending, playback } = $derived(scene.snapshot);
  /** The characters that a phone has room for. */
  const TWO_LINES = 90;
  const latest = $derived(ending ? undefined : scene.lines.at(-1));
</script>

<section aria-label="Status">
  {#if playback?.caption}
    {#key playback.step}<h2 class="lesson">{playback.caption}</h2>{/key}
  {:else}
    <div class="headline">
      <h2 class={{ mine: scene.myMove || ending }}>{scene.status}</h2>
      {#if deadline !== null && connected}<Countdown until={startedAt + deadline} />{/if}
    </div>
    <div class="detail">
      {#if typed !== ''}
        <p class="typed">{typed}</p>
      {:else if scene.notice}
        <p class="problem">{scene.notice}</p>
      {:else if scene.rating ?? scene.afterword}
        <p class="rating">{scene.rating ?? scene.afterword}</p>
      {:else if latest && !scene.alert}
        <p class="dim">{latest.text.length > TWO_LINES ? (latest.brief ?? latest.text) : latest.text}</p>
      {/if}
      {#if scene.alert}<p class="alert">{scene.alert}</p>{/if}
    </div>
  {/if}
</section>

<style>
  section {
    padding-top: 0.25rem;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }

  .headline {
    display: flex;
    gap: 0.75rem;
    align-items: center;
    justify-content: center;
  }

  h2 {
    font-size: clamp(1.0625rem, 3vmin, 1.625rem);
  }

  /* The class is doubled to outweigh a game that sizes its own status. */
  .lesson.lesson {
    display: grid;
    place-content: center;
    max-width: 46rem;
    min-height: clamp(3.125rem, 7dvh, 4rem);
    margin: 0 auto;
    padding: 0 0.5em;
    border-left: 4px solid var(--accent);
    border-radius: 6px;
    background: var(--raised);
    font-size: clamp(0.8125rem, 2.1vmin, 1.1875rem);
    font-weight: 600;
    line-height: 1.15;
    animation: appear 300ms;
  }

  @keyframes appear {
    from {
      background: color-mix(in srgb, var(--accent) 30%, var(--raised));
    }
  }

  .mine {
    color: var(--accent);
  }

  /* Room for two lines is kept, so that a notice does not move the board under a dragging finger. */
  .detail {
    display: grid;
    place-content: center;
    min-height: 2.2em;
    font-size: clamp(0.8125rem, 1.9vmin, 1rem);
    line-height: 1.1;
  }

  .rating {
    font-weight: 600;
  }

  .alert {
    color: var(--amber);
    font-weight: 600;
  }

  .typed {
    border-right: 0.5em solid var(--accent);
    font: 700 1.2em/1 var(--mono);
    text-transform: uppercase;
    white-space: pre;
  }
</style>
