<!-- @component The buttons under a board: a match's own, or those that step through a replay or a tutorial. -->
<script lang="ts" generics="K extends GameId, Ui, Intent">
  import type { Action, MatchController } from '@crosscade/client';
  import { matchIdOf } from '@crosscade/client';
  import type { GameId } from '@crosscade/core/games';
  import { getArcade } from '../../platform/arcade.ts';
  import { gameKey } from '../../platform/keys.ts';
  import { links } from '../../platform/routes.ts';
  import ControlPanel from './ControlPanel.svelte';
  import PlaybackControls from './PlaybackControls.svelte';

  const { controller, extras = [] }: { controller: MatchController<K, Ui, Intent>; extras?: readonly Action[] } =
    $props();
  const { router } = getArcade();
  const { snapshot, actions } = $derived($controller);
  const recorded = $derived(snapshot.series.over && snapshot.seat !== null && snapshot.transcript !== null);
  const replay: Action = {
    label: 'Replay',
    key: 'v',
    run: () => router.go(links.replay(matchIdOf(controller.table, snapshot))),
  };

  function onkeydown(event: KeyboardEvent): void {
    if (recorded && gameKey(event)?.toLowerCase() === replay.key) replay.run();
  }
</script>

<svelte:window {onkeydown} />

{#if snapshot.playback}
  <PlaybackControls playback={snapshot.playback} {actions} {extras} onjump={(step) => controller.jump(step)} />
{:else}
  <ControlPanel scene={$controller} extras={recorded ? [...extras, replay] : extras} />
{/if}
