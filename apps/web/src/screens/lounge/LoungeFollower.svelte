<!-- @component Brings a player their challenges and shows them to their table, whatever screen they are on. -->
<script lang="ts">
  import type { SomeTable } from '@crosscade/client';
  import { catalog, classNotice, incomingChallenge, isSlowMatch } from '@crosscade/client';
  import { onMount, untrack } from 'svelte';
  import { preloadScreens } from '../../games/screens.ts';
  import { getArcade } from '../../platform/arcade.ts';
  import type { Route } from '../../platform/routes.ts';
  import { linkTo } from '../../platform/routes.ts';
  import type { Presence } from '../../platform/tab-session.svelte.ts';
  import ChallengePopUp from './ChallengePopUp.svelte';
  import ClassCall from './class/ClassCall.svelte';
  import Toast from './Toast.svelte';

  /** Back from a table skips these screens. */
  const REPLACED_BY_TABLE: readonly Route['screen'][] = ['invite', 'resume', 'host', 'door', 'watch', 'tournament'];

  const { presence }: { presence: Presence } = $props();
  const { router, sounds, announcer } = getArcade();
  const table = $derived(presence.lobby.table?.current.seat === null ? null : presence.lobby.table);
  const heldOnArrival = untrack(() => table);
  const challenge = $derived(incomingChallenge(presence.client));
  const offer = $derived(challenge?.offer);
  const notice = $derived(presence.lobby.notice);
  const call = $derived(classNotice(presence.client));
  /** Nothing that is meant for the teacher may pop up on the wall. */
  const projecting = $derived(['projector', 'wall'].includes(router.route.screen));
  let finished = $state(false);
  const playing = $derived(router.route.screen === 'match' || (router.route.screen === 'table' && !finished));

  $effect(() => {
    let shown = untrack(() => table?.current.round);
    return table?.subscribe(({ series, round }) => {
      finished = series.over;
      // The next round, or a rematch, starts when the other player is ready too.
      if (round !== shown) untrack(() => router.go(linkTo(table)));
      shown = round;
    });
  });

  // The lounge also serves the screens' code, and may be down at the moment when one is needed.
  onMount(() => {
    void preloadScreens();
    import('./LoungeScreen.svelte').catch(() => undefined);
  });

  function showToTable(table: SomeTable): void {
    const { screen } = router.route;
    if (screen === 'sit' && isSlowMatch(table.current)) return;
    // A seat held from before does not pull the player out of what a link or a reload has opened, unless its time runs.
    const { ending, deadline } = table.current;
    const pressing = !ending && (deadline !== null || catalog[table.game].race);
    if (table === heldOnArrival && !pressing && screen !== 'menu' && screen !== 'lobby') return;
    if (REPLACED_BY_TABLE.includes(screen)) router.replace(linkTo(table));
    else router.go(linkTo(table));
  }

  $effect(() => {
    if (table && !untrack(() => projecting)) untrack(() => showToTable(table));
  });

  $effect(() => {
    if (!offer) return;
    const { name } = offer.from;
    untrack(() => {
      sounds.play('challenge');
      if (playing) announcer.say(`${name} challenges you in the lounge.`);
    });
  });

  $effect(() => {
    if (notice) announcer.say(notice);
  });

  /** These two screens show the notice themselves, at their top. */
  const noticeInSight = (): boolean => ['lobby', 'house'].includes(router.route.screen) && scrollY === 0;

  function wake(): void {
    if (!document.hidden) presence.client.wake();
  }
</script>

<svelte:window ononline={wake} />
<svelte:document onvisibilitychange={wake} />

{#key notice}
  {#if notice && !projecting && !untrack(noticeInSight)}<Toast>{notice}</Toast>{/if}
{/key}

{#if call}<ClassCall notice={call} />{/if}

{#if challenge && !playing && !projecting}
  {#key challenge.offer.code}<ChallengePopUp {challenge} />{/key}
{/if}
