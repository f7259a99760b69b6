<script lang="ts" generics="K extends GameId">
  import type { Scene } from '@crosscade/client';
  import type { GameId } from '@crosscade/core/games';
  import type { Snippet } from 'svelte';
  import { isWayOut } from './actions.ts';

  const { scene, beforeMoves, lounge }: { scene: Scene<K, unknown>; beforeMoves: string; lounge?: Snippet } = $props();
  const { lines, hints } = $derived(scene);
  const { playback, ending } = $derived(scene.snapshot);
  const waysOut = $derived(playback ? [] : scene.actions.filter((action) => isWayOut(action, ending !== null)));

  /** Turning a tablet changes it, which would leave the list at its first move. */
  let height = $state(0);

  function showLatest(scroller: HTMLElement): void {
    if (lines.length > 0 && height > 0) scroller.scrollTop = scroller.scrollHeight;
  }
</script>

<div class="panel side">
  <h2 class="caption" id="moves">Moves</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <section aria-labelledby="moves" tabindex="0" data-scrolls bind:offsetHeight={height} {@attach showLatest}>
    {#if lines.length === 0}<p class="dim">{beforeMoves}</p>{/if}
    <ol>
      {#each lines as { text, cue, welcome }, index (index)}<li class={[cue, { welcome }]}>{text}</li>{/each}
    </ol>
  </section>
  <dl class="for-keyboards">
    {#each [...hints, { keys: '?', does: 'guide' }] as { keys, does } (keys)}
      <div>
        <dt><kbd>{keys}</kbd></dt>
        <dd>{does}</dd>
      </div>
    {/each}
  </dl>
  {@render lounge?.()}
  {#if waysOut.length > 0}
    <div class="buttons">
      {#each waysOut as { label, run } (label)}<button class="button" onclick={run}>{label}</button>{/each}
    </div>
  {/if}
</div>

<style>
  .side {
    display: flex;
    flex-direction: column;
    gap: 0.75rem;
    padding: 1rem;
    font-size: 0.875rem;
  }

  section {
    max-height: 10rem;
    overflow-y: auto;
    overflow-wrap: anywhere;
    scrollbar-width: thin;
  }

  li {
    padding: 0.1875rem 0 0.1875rem 0.625rem;
    border-left: 3px solid var(--edge);
    color: var(--dim);
  }

  li:last-child {
    color: var(--ink);
  }

  .right {
    border-color: var(--good);
  }

  .wrong,
  .hit,
  .sunk {
    border-color: var(--bad);
    color: var(--ink);
  }

  .welcome {
    border-color: var(--good);
  }

  .sunk,
  .won,
  .lost,
  .draw {
    font-weight: 700;
  }

  .won,
  .lost,
  .draw {
    border-color: var(--accent);
  }

  dl,
  dl div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem;
    color: var(--dim);
  }

  dl {
    column-gap: 0.875rem;
  }

  .button {
    padding-inline: 0.625rem;
    font-size: 0.8125rem;
  }

  @media (min-width: 68rem) {
    .side {
      height: min(var(--screen) - 6.5rem, 46rem);
    }

    section {
      flex: 1;
      min-height: 3rem;
      max-height: none;
    }
  }
</style>
