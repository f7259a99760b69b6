<!-- @component The round's time, and under it how the round or the series stands. -->
<script lang="ts">
  import type { Snapshot } from '@crosscade/client';
  import { roundLabel, who } from '@crosscade/client';
  import { stopwatch } from '@crosscade/client/tangram';
  import type { Racer } from '@crosscade/core/games/tangram';
  import type { Millis } from '@crosscade/core/kernel';
  import { other } from '@crosscade/core/kernel';
  import PixelText from '../../widgets/PixelText.svelte';

  const { snapshot, racer, at }: { snapshot: Snapshot<'tangram'>; racer: Racer; at: Millis } = $props();
  const { view, series, ending, assisted } = $derived(snapshot);
  const seat = $derived(snapshot.seat ?? 0);
  const finish = $derived(view.racers.flatMap(({ solved }) => solved[view.count - 1] ?? [])[0]);
  const reading = $derived(stopwatch(finish?.at ?? at, { tenths: ending !== null }));
  const round = $derived(roundLabel(snapshot));
</script>

<div class="stopwatch">
  <div class="reading" role="timer" aria-label="Stopwatch"><PixelText text={reading} /></div>
  {#if round}
    <p><b>{who(snapshot, seat)} {series.wins[seat]}–{series.wins[other(seat)]}</b> <span class="dim">{round}</span></p>
  {:else if view.count > 1}
    <p class="dim">{racer.solved.length} of {view.count} solved</p>
  {/if}
  {#if assisted && view.racers.length === 1}<p class="dim">Assisted</p>{/if}
</div>

<style>
  .stopwatch {
    display: grid;
    grid-template-columns: minmax(0, auto);
    gap: 0.4em;
    place-content: center;
    height: 100%;
    font-size: clamp(0.75rem, 1.6vmin, 0.875rem);
    line-height: 1.15;
    text-align: center;
  }

  .reading {
    display: grid;
    justify-items: center;
    font-size: clamp(21px, 4.7vmin, 42px);
  }

  b {
    display: inline-block;
    overflow-wrap: anywhere;
  }

  @media (max-width: 46rem) {
    b {
      display: block;
    }
  }
</style>
