<!-- @component For a player who is alone: each figure's time so far, and the time to beat. -->
<script lang="ts">
  import type { Score } from '@crosscade/client/tangram';
  import { splitsOf, stopwatch } from '@crosscade/client/tangram';
  import type { Racer } from '@crosscade/core/games/tangram';
  import Icon from '../../widgets/Icon.svelte';
  import Inset from './Inset.svelte';

  /** A longer round shows its latest figures. */
  const ROWS = 5;

  const { racer, count, best }: { racer: Racer; count: number; best: Score | undefined } = $props();
  const splits = $derived(splitsOf(racer));
  const first = $derived(Math.max(0, Math.min(count, splits.length + 1) - ROWS));
</script>

<Inset label="Times" title={count > 1 ? 'Splits' : 'Best time'}>
  {#if count > 1}
    <ol>
      {#each { length: Math.min(count, ROWS) }, row}
        {const index = $derived(first + row)}
        {const split = $derived(splits[index])}
        <li class={{ dim: !split, current: index === splits.length }}>
          <span class="clipped">{index + 1}. {split?.name ?? (index === splits.length ? racer.figure?.name : '')}</span>
          <b>{split ? stopwatch(split.time, { tenths: true }) : '–'}</b>
        </li>
      {/each}
    </ol>
  {:else}
    <div class="best">
      <Icon name="trophy" />
      {#if best}<b>{stopwatch(best.time, { tenths: true })}</b>{/if}
      <p class="dim clipped">{best?.name ?? 'None yet'}</p>
    </div>
  {/if}
  {#snippet footer()}
    {#if count > 1 && best}<p class="beat">Best <b>{stopwatch(best.time, { tenths: true })}</b></p>{/if}
  {/snippet}
</Inset>

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-around;
    height: 100%;
  }

  li {
    display: flex;
    gap: 0.5em;
    justify-content: space-between;
  }

  b {
    font-family: var(--mono);
  }

  .current {
    color: var(--accent);
  }

  .best {
    display: grid;
    grid-template-columns: minmax(0, auto);
    gap: 0.35em;
    place-content: center;
    justify-items: center;
    height: 100%;
  }

  .best :global(svg) {
    width: clamp(1.5rem, 7vmin, 4rem);
    color: var(--dim);
    stroke-width: 1.5;
  }

  .best b {
    font-size: 1.7em;
  }

  .best p {
    max-width: 100%;
  }

  .beat {
    text-align: center;
  }
</style>
