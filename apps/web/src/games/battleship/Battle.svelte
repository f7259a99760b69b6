<script lang="ts">
  import type { Scene } from '@crosscade/client';
  import { nameOf, whoseFirst } from '@crosscade/client';
  import type { BattleshipIntent, BattleshipUi } from '@crosscade/client/battleship';
  import { chartOf } from '@crosscade/client/battleship';
  import { isSolo } from '@crosscade/core/games/battleship';
  import type { Seat } from '@crosscade/core/kernel';
  import { other } from '@crosscade/core/kernel';
  import { getArcade } from '../../platform/arcade.ts';
  import Curtain from '../frame/Curtain.svelte';
  import Roster from './Roster.svelte';
  import Sea from './Sea.svelte';

  interface Props {
    scene: Scene<'battleship', BattleshipUi>;
    intend: (intent: BattleshipIntent) => void;
  }

  const { scene, intend }: Props = $props();
  const { snapshot } = $derived(scene);
  const { view, seat, curtain, oneDevice, ending } = $derived(snapshot);
  const { firstRow } = $derived(scene.settings);
  // The curtain falls the moment a shot is fired, so the waters that it fell in stay up for whoever fired it.
  const home = $derived(curtain && seat !== null ? other(seat) : (seat ?? 0));
  const near = $derived(chartOf(view, home));
  const far = $derived(chartOf(view, other(home)));
  const solo = $derived(isSolo(view.options));
  const impartial = $derived(!solo && (seat === null || curtain || (oneDevice && ending !== null)));
  const nearLabel = $derived(impartial ? `${nameOf(snapshot, near.owner)}'s fleet` : 'Your fleet');
  const farLabel = $derived(impartial ? `${nameOf(snapshot, far.owner)}'s fleet` : 'Enemy waters');

  const { announcer } = getArcade();
  // Marking a cell is no move, so nothing else tells a screen reader of it.
  const marking = $derived(scene.myMove && scene.ui.marked.length > 0 ? scene.status : null);
  $effect(() => {
    if (marking) announcer.say(marking);
  });
</script>

{#snippet title(label: string, owner: Seat)}
  {#if impartial}{nameOf(snapshot, owner)}<span class="roomy">'s fleet</span>{:else}{label}{/if}
{/snippet}

<div
  class={[
    'battle',
    { solo, over: ending, curtained: curtain, watched: seat === null, taught: snapshot.playback?.caption },
  ]}
  data-two-part={curtain || snapshot.playback ? undefined : ''}
>
  <h3 class="caption clipped far-title">{@render title(farLabel, far.owner)}</h3>
  <div class="far">
    <Sea
      chart={far}
      label={farLabel}
      mode={scene.myMove ? 'firing' : 'idle'}
      cursor={scene.ui.cursor}
      marked={curtain || ending ? [] : scene.ui.marked}
      onaim={(cell) => intend({ type: 'aim', cell })}
      onpress={(cell) => intend({ type: 'fire', cell })}
      {firstRow}
    />
  </div>
  <div class="far-roster">
    <Roster chart={far} label={solo ? 'The hidden ships' : `${whoseFirst(snapshot, far.owner)} ships`} />
  </div>

  {#if curtain}
    <div class="curtain"><Curtain /></div>
  {:else if !solo}
    <h3 class="caption clipped near-title">{@render title(nearLabel, near.owner)}</h3>
    <div class="near"><Sea chart={near} label={nearLabel} mode="idle" {firstRow} /></div>
    <div class="near-roster"><Roster chart={near} label="{whoseFirst(snapshot, near.owner)} ships" /></div>
  {/if}
</div>

<style>
  .battle {
    display: grid;
    grid-template:
      'far far far' auto
      '. . .' 0.5rem
      'near near-title far-title' auto
      'near near-roster far-roster' 1fr / minmax(0, 1.4fr) minmax(0, 1fr) minmax(0, 1fr);
    column-gap: 0.625rem;
    width: min(100%, var(--room));
    margin: 0 auto;
  }

  h3 {
    padding-bottom: 0.25rem;
    font-size: clamp(0.75rem, 2.2cqi, 0.8125rem);
    letter-spacing: 0;
  }

  .far {
    grid-area: far;
  }

  .far-title {
    grid-area: far-title;
  }

  .far-roster {
    grid-area: far-roster;
  }

  .near {
    grid-area: near;
  }

  .near-title {
    grid-area: near-title;
  }

  .near-roster {
    grid-area: near-roster;
  }

  .curtain {
    grid-area: near / near / near-roster / near-roster;
  }

  /* A phone needs the room for the button that lifts the curtain. */
  @container waters (width < 40rem) {
    .curtained :is(.far-title, .far-roster) {
      display: none;
    }

    .roomy {
      display: none;
    }

    .curtain {
      grid-column: 1 / -1;
      height: 4.75rem;
    }

    /* A tutorial speaks of both grids, so neither may lie under its buttons. */
    .taught {
      width: min(100%, var(--room) * 0.77);
    }

    /* The small grid adds two fifths to the large one's height. */
    @media (orientation: portrait) {
      /* Where there is no height to spare, both grids shrink until both are in sight. */
      .battle:not(.over, .watched, .taught) {
        width: min(100%, var(--room), max(15rem, (var(--screen) - 10rem) / 1.4));
      }

      /* The end shows both fleets, above a bar of buttons. */
      .over:not(.watched, .taught) {
        width: min(100%, var(--room), max(15rem, (var(--screen) - 14.5rem) / 1.4));
      }
    }

    /* A spectator aims at neither grid, so the two share the height. */
    .watched {
      grid-template:
        'near near-title' auto
        'near near-roster' 1fr
        '. .' 0.375rem
        'far far-title' auto
        'far far-roster' 1fr / minmax(0, calc(var(--room) / 2)) minmax(6rem, 8rem);
      justify-content: center;
      width: auto;
    }

    .watched h3 {
      padding-top: 0.875rem;
    }
  }

  /* On an upright tablet, `--room` is the large grid's share, and a spectator has the small one's too. */
  @media (min-width: 40rem) and (max-aspect-ratio: 4 / 5) {
    .watched {
      --room: calc(var(--screen) - 20rem);
    }
  }

  @container waters (min-width: 40rem) {
    .battle {
      grid-template:
        'near-title far-title' auto
        'near far' auto
        'near-roster far-roster' auto / minmax(0, 1fr) minmax(0, 1fr);
      gap: 0.625rem 2rem;
      width: min(100%, var(--room) * 2);
    }

    h3 {
      padding: 0 0 0 1.25rem;
      font-size: 0.8125rem;
      letter-spacing: 0.08em;
    }
  }

  /* On a phone on its side, one's own fleet fills the room under the status. */
  @media (max-height: 30rem) and (orientation: landscape) {
    .battle.battle[data-two-part] {
      --above: 7.5rem;
      grid-template:
        'far . . .' var(--above)
        'far near near-title far-title' auto
        'far near near-roster far-roster' 1fr / var(--room) minmax(0, calc(var(--room) - var(--above))) minmax(0, 1fr)
        minmax(0, 1fr);
      gap: 0 0.625rem;
      align-items: start;
      width: auto;
    }

    /* The buttons that follow a round lie between the status and the fleet. */
    .battle.over[data-two-part] {
      --above: 12rem;
    }

    .battle[data-two-part] h3 {
      padding: 0 0 0.25rem;
      font-size: 0.75rem;
      letter-spacing: 0;
    }
  }

  div.battle.solo {
    grid-template:
      'far' auto
      'far-roster' auto / minmax(0, 1fr);
    gap: 0.5rem;
    width: min(100%, var(--room));
  }

  .solo h3 {
    display: none;
  }
</style>
