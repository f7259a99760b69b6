<script lang="ts">
  import { titleOf } from '@crosscade/client';
  import type { TangramIntent } from '@crosscade/client/tangram';
  import { arsenalOf, categoryOf, myTabletop, NEXT_FIGURE, presenter, termsOfNext } from '@crosscade/client/tangram';
  import { must, other } from '@crosscade/core/kernel';
  import { getArcade } from '../../platform/arcade.ts';
  import ControlPanel from '../frame/ControlPanel.svelte';
  import Controls from '../frame/Controls.svelte';
  import MatchFrame from '../frame/MatchFrame.svelte';
  import Status from '../frame/Status.svelte';
  import type { ScreenProps } from '../frame/use-controller.ts';
  import { useController } from '../frame/use-controller.ts';
  import { galleryBehind, galleryLink, playFromGallery } from './from-gallery.ts';
  import { keepRecords } from './records.svelte.ts';
  import Result from './Result.svelte';
  import Rival from './Rival.svelte';
  import { phaseOf, roundTime } from './round.svelte.ts';
  import { announceBoard } from './sounds.svelte.ts';
  import Splits from './Splits.svelte';
  import Stopwatch from './Stopwatch.svelte';
  import Target from './Target.svelte';
  import { toolsIn } from './tool-list.ts';
  import Tools from './Tools.svelte';
  import Weapons from './Weapons.svelte';
  import Workbench from './Workbench.svelte';

  const { table, onleave }: ScreenProps<'tangram'> = $props();
  const controller = useController(() => table, presenter);
  const scene = $derived($controller);
  const { snapshot } = $derived(scene);
  const { view } = $derived(snapshot);
  const seat = $derived(snapshot.seat ?? 0);
  const racer = $derived(must(view.racers[seat], 'a racer'));
  const owner = $derived(snapshot.seat === null ? titleOf(snapshot, seat) : null);
  const rival = $derived(view.racers[other(seat)]);
  const phase = $derived(phaseOf(snapshot));
  const time = roundTime(() => snapshot);
  const { at } = $derived(time);
  const tabletop = $derived(myTabletop(scene.ui, scene, at));
  const figure = $derived(must(racer.figure, 'a figure'));
  const records = keepRecords(() => table);
  const intend = (intent: TangramIntent): void => controller.intend(intent);
  const arcade = getArcade();
  const gallery = galleryBehind(arcade);
  const next = $derived(records.scores && termsOfNext(snapshot, records.scores));
  const extras = $derived(next ? [{ ...NEXT_FIGURE, run: () => playFromGallery(arcade, next, 'replace') }] : []);
  const leave = (): void => (gallery === null || table.current.caughtUp ? onleave() : arcade.router.replace(gallery));

  announceBoard(
    () => snapshot,
    () => racer,
    () => tabletop,
  );
</script>

{#snippet weapons()}
  <Weapons slots={arsenalOf(view, seat)} onfire={(weapon) => intend({ type: 'fire', weapon })} />
{/snippet}

<MatchFrame
  {controller}
  {extras}
  onleave={leave}
  back={gallery === null ? undefined : { href: gallery, label: 'Back to the gallery' }}
  ownLayout
  beforeMoves="Each figure solved and each weapon fired is listed here."
>
  <div class={['race', { bare: !view.outline }]}>
    <div class="status"><Status {scene} typed="" /></div>
    <div class="clock"><Stopwatch {snapshot} {racer} {at} /></div>
    <div class="target"><Target {figure} hidden={phase === 'paused'} /></div>
    <div class="rival">
      {#if rival}
        <Rival {scene} seat={other(seat)} racer={rival} {at} />
      {:else}
        <Splits {racer} count={view.count} best={records.bestFor(view)} />
      {/if}
    </div>
    <div class="bench"><Workbench {tabletop} {racer} {at} {phase} {owner} {intend} /></div>
    <div class="controls">
      {#if snapshot.playback}
        {#if view.weapons && snapshot.seat !== null}<div inert>{@render weapons()}</div>{/if}
        <Controls {controller} />
      {:else if phase === 'over'}
        <Result
          {racer}
          record={records.setIn === snapshot.round}
          gallery={rival ? null : (gallery ?? galleryLink(categoryOf(figure) ?? 'mine', view.outline))}
        />
        <Controls {controller} {extras} />
      {:else if snapshot.seat !== null}
        <Tools tools={toolsIn(snapshot)} actions={scene.actions} />
        {#if view.weapons}{@render weapons()}{/if}
        {#if snapshot.commands.includes('claim')}
          <ControlPanel scene={{ ...scene, actions: scene.actions.filter(({ command }) => command === 'claim') }} />
        {/if}
      {/if}
    </div>
  </div>
</MatchFrame>

<style>
  /* The status has a fixed height, so that no notice moves the board under a finger. */
  .race {
    display: grid;
    grid-template:
      'target clock rival' clamp(6.25rem, 16dvh, 11rem)
      'status status status' clamp(3.25rem, 7.5dvh, 4.5rem)
      'bench bench bench' minmax(0, 1fr)
      'controls controls controls' auto
      / minmax(0, 6fr) minmax(0, 7fr) minmax(0, 9fr);
    gap: clamp(0.25rem, 1.1vmin, 0.625rem);
    height: max(30rem, var(--screen) - clamp(3.75rem, 9.5dvh, 6rem));
  }

  /* The small silhouette is all that there is to go by. */
  @media (max-width: 45.99rem) and (min-height: 30.01rem), (orientation: portrait) {
    .bare {
      grid-template-rows: clamp(7.25rem, 19dvh, 13rem) clamp(2.75rem, 7dvh, 4.5rem) minmax(0, 1fr) auto;
      grid-template-columns: minmax(0, 8fr) minmax(0, 7fr) minmax(0, 7fr);
    }
  }

  .status {
    display: grid;
    grid-area: status;
    align-content: center;
  }

  .clock {
    grid-area: clock;
  }

  .target {
    grid-area: target;
  }

  .rival {
    grid-area: rival;
  }

  .bench {
    grid-area: bench;
    gap: inherit;
  }

  .controls {
    display: grid;
    grid-area: controls;
    grid-template-columns: minmax(0, 1fr);
    gap: clamp(0.375rem, 1.1vmin, 0.625rem);
  }

  /* The status is a whole sentence here, with less room than in other games. */
  .status :global(.detail) {
    min-height: 1.2em;
  }

  .status :global(h2) {
    font-size: clamp(0.8125rem, 2.2vmin, 1.25rem);
  }

  @media (min-width: 46rem) and (orientation: landscape) {
    .race {
      grid-template:
        'status clock' clamp(3.75rem, 8.5dvh, 5rem)
        'bench target' minmax(0, 2fr)
        'bench rival' minmax(0, 2fr)
        'controls rival' auto
        / minmax(0, 1fr) clamp(13rem, 23vw, 21rem);
      column-gap: 1rem;
      height: clamp(26rem, var(--screen) - 6.5rem, 64rem);
    }
  }

  @media (max-height: 30rem) and (orientation: landscape) {
    .race {
      grid-template:
        'bench target clock rival' minmax(0, 1fr)
        'bench status status status' auto
        'bench controls controls controls' auto
        / minmax(0, 20fr) minmax(0, 6fr) minmax(0, 6fr) minmax(0, 9fr);
      column-gap: 0.375rem;
      height: calc(var(--screen) - 3.5rem);
    }
  }
</style>
