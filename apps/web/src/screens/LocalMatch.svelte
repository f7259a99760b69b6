<script lang="ts">
  import type { SomeLocalTable } from '@crosscade/client';
  import { LEFT_ELSEWHERE } from '@crosscade/client';
  import { onDestroy, untrack } from 'svelte';
  import GameScreen from '../games/GameScreen.svelte';
  import { loadScreen } from '../games/screens.ts';
  import { getArcade } from '../platform/arcade.ts';
  import { openKeptMatch } from '../platform/local-tables.ts';
  import { links } from '../platform/routes.ts';
  import { noteUnsavedTime } from '../platform/unsaved-time.ts';
  import LoadFailure from '../widgets/LoadFailure.svelte';
  import Loading from '../widgets/Loading.svelte';
  import Message from '../widgets/Message.svelte';
  import Page from '../widgets/Page.svelte';

  const { id }: { id: string } = $props();
  const { documents, router } = getArcade();
  const opening = untrack(() => openKeptMatch(documents, id, loadScreen));
  let opened: SomeLocalTable | null = null;
  let leftElsewhere = $state(false);

  opening.then((table) => (opened = table.ok ? table.value : null)).catch(() => undefined);

  onDestroy(() => {
    opening.then((table) => table.ok && table.value.close()).catch(() => undefined);
  });

  function onleave(): void {
    if (opened?.current.caughtUp) leftElsewhere = true;
    else router.replace(opened?.current.daily ? links.daily(opened.current.daily.day) : links.menu);
  }

  /** A round that can be paused is one whose time is running, and counts. */
  function noteTime(): void {
    if (opened?.current.commands.includes('pause')) noteUnsavedTime(id);
  }
</script>

<svelte:window onpagehide={noteTime} />
<svelte:document onvisibilitychange={noteTime} />

{#await opening}
  <Loading />
{:then table}
  {#if table.ok && !leftElsewhere}
    <GameScreen table={table.value} {onleave} />
  {:else}
    <Page title="No match"><Message text={table.ok ? LEFT_ELSEWHERE : table.reason} /></Page>
  {/if}
{:catch}
  <LoadFailure />
{/await}
