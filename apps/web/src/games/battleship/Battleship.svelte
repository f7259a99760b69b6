<script lang="ts">
  import { offersAnalysis } from '@crosscade/client';
  import type { BattleshipIntent } from '@crosscade/client/battleship';
  import { phaseOf, presenter, storyOf } from '@crosscade/client/battleship';
  import type { Seat } from '@crosscade/core/kernel';
  import Dialog from '../../widgets/Dialog.svelte';
  import { useAnalysis } from '../frame/analysis.svelte.ts';
  import Curtain from '../frame/Curtain.svelte';
  import MatchFrame from '../frame/MatchFrame.svelte';
  import type { ScreenProps } from '../frame/use-controller.ts';
  import { useController } from '../frame/use-controller.ts';
  import Battle from './Battle.svelte';
  import Placement from './Placement.svelte';
  import Prologue from './Prologue.svelte';

  const { table, onleave }: ScreenProps<'battleship'> = $props();
  const controller = useController(() => table, presenter);
  const { snapshot, ui } = $derived($controller);
  const intend = (intent: BattleshipIntent): void => controller.intend(intent);

  /** Two people at one device are each told the story. */
  let told = $state.raw<readonly (Seat | null)[]>([]);
  // On a phone the story covers the status, which must be seen when it warns of something or counts down.
  const pressing = $derived($controller.alert !== null || snapshot.terms.clock !== null);
  const story = $derived(told.includes(snapshot.seat) || pressing || snapshot.playback ? null : storyOf($controller));

  const analysis = useAnalysis(() => offersAnalysis(snapshot, snapshot.view.shots));
</script>

{#snippet opening()}
  {#if story}<Prologue {story} onskip={() => (told = [...told, snapshot.seat])} />{/if}
{/snippet}

<MatchFrame {controller} {onleave} typed={ui.typed} extras={analysis.actions} prologue={story ? opening : undefined}>
  <div class="waters">
    {#if snapshot.curtain && snapshot.view.shots.length === 0}
      <div class="drawn"><Curtain /></div>
    {:else if phaseOf(snapshot) === 'placing' && snapshot.seat !== null}
      <Placement scene={$controller} seat={snapshot.seat} {intend} />
    {:else}
      <Battle scene={$controller} {intend} />
    {/if}
  </div>
  {#if analysis.open}
    {#await import('./analysis/Analysis.svelte') then { default: Analysis }}
      <Analysis {snapshot} firstRow={$controller.settings.firstRow} onclose={analysis.close} />
    {:catch}
      <Dialog title="Out of order" onclose={analysis.close}>
        <p role="alert">The analysis could not be loaded: check your connection.</p>
        <button class="button primary" onclick={analysis.close}>Back to the game</button>
      </Dialog>
    {/await}
  {/if}
</MatchFrame>

<style>
  .waters {
    container: waters / inline-size;
  }

  /* An upright tablet has the height for a phone's layout, whose grid in play is nearly twice as wide. */
  @media (min-width: 40rem) and (max-aspect-ratio: 4 / 5) {
    .waters {
      --room: calc((var(--screen) - 20rem) / 1.42);
      max-width: 39.5rem;
      margin: 0 auto;
    }
  }

  .drawn {
    max-width: 52rem;
    height: min(var(--room), 36rem);
    margin: 0 auto;
  }
</style>
