<script lang="ts">
  import type { ShotReview } from '@crosscade/ai/battleship/analysis';
  import { roundVerdict, shotVerdict, talliesOf } from '@crosscade/ai/battleship/analysis';
  import type { Field, Snapshot } from '@crosscade/client';
  import { titleOf } from '@crosscade/client';
  import type { FirstRow } from '@crosscade/core/games/battleship';
  import { shotsBy } from '@crosscade/core/games/battleship';
  import type { Seat } from '@crosscade/core/kernel';
  import { SEATS } from '@crosscade/core/kernel';
  import { untrack } from 'svelte';
  import Dialog from '../../../widgets/Dialog.svelte';
  import Fields from '../../../widgets/Fields.svelte';
  import HeatMap from './HeatMap.svelte';
  import { reviewGradually } from './reviewing.ts';
  import Stepper from './Stepper.svelte';
  import TallyChart from './TallyChart.svelte';

  interface Props {
    snapshot: Snapshot<'battleship'>;
    firstRow: FirstRow;
    onclose: () => void;
  }

  const { snapshot, firstRow, onclose }: Props = $props();
  // The round is over, so a later snapshot is no reason to work through it again.
  const { view, seat: mine } = untrack(() => snapshot);
  const shooters = SEATS.filter((shooter) => shotsBy(view.shots, shooter).length > 0);
  let seat = $state<Seat>(shooters.find((shooter) => shooter === mine) ?? shooters[0] ?? 0);
  let number = $state(1);
  let reviews = $state.raw<readonly ShotReview[]>([]);
  const shots = $derived(shotsBy(view.shots, seat).length);
  const review = $derived(reviews[number - 1] ?? reviews.at(-1));

  const shooterField: Field<Seat> = $derived({
    label: 'Shots by',
    options: shooters.map((result) => ({ label: titleOf(snapshot, result), chosen: result === seat, result })),
  });

  $effect.pre(() => reviewGradually(view, seat, (soFar) => (reviews = soFar)));

  function follow(shooter: Seat): void {
    seat = shooter;
    number = Math.min(number, shots);
  }
</script>

<Dialog title="Analysis" wide {onclose}>
  <div class="analysis">
    <div><Fields fields={[shooterField]} onpick={follow} /></div>
    <div class="map">
      {#if review}<HeatMap {review} {firstRow} />{/if}
    </div>
    <div class="shot">
      <Stepper bind:number {shots} />
      <p aria-live="polite">
        {#if review}<b>Shot {review.number} of {shots}.</b> {shotVerdict(review, firstRow)}{/if}
      </p>
    </div>
    <div class="round">
      <TallyChart tallies={talliesOf(reviews)} {shots} {number} />
      <p><b>{reviews.length < shots ? 'Weighing every shot…' : roundVerdict(reviews)}</b></p>
    </div>
  </div>
  <button class="close" aria-keyshortcuts="Escape" onclick={onclose}>
    Close <kbd class="for-keyboards" aria-hidden="true">Esc</kbd>
  </button>
</Dialog>

<style>
  .analysis {
    --label-column: 4.25rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem 1.75rem;
    margin-top: -0.375rem;
    font-size: clamp(0.8125rem, 2vmin, 0.9375rem);
    overflow-wrap: anywhere;
  }

  .map {
    justify-self: center;
    width: min(100%, max(17rem, 100dvh - 21rem));
  }

  .shot,
  .round {
    display: grid;
    gap: 0.5rem;
    align-content: start;
  }

  /* Verdicts differ in length, and the chart must not jump with them. */
  .shot p {
    min-height: 2lh;
  }

  .close {
    position: absolute;
    top: clamp(0.25rem, 1.6vw, 0.875rem);
    right: clamp(0.25rem, 1.6vw, 0.875rem);
    min-height: 2.75rem;
    padding: 0 0.625rem;
    border-radius: var(--radius);
    font-weight: 700;
  }

  @media (min-width: 40rem) {
    .analysis {
      grid-template: 'map who' auto 'map shot' auto 'map round' 1fr / minmax(0, 1.1fr) minmax(0, 1fr);
      row-gap: 0.875rem;
      margin-top: 0;
    }

    .map {
      grid-area: map;
      width: min(100%, 100dvh - 9rem);
    }
  }
</style>
