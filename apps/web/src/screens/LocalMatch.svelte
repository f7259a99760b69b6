<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import GameScreen from '../games/GameScreen.svelte';
  import LoadFailure from '../games/LoadFailure.svelte';
  import { getArcade } from '../platform/arcade.ts';
  import { openKeptMatch } from '../platform/local-tables.ts';
  import { links } from '../platform/routes.ts';
  import Message from '../widgets/Message.svelte';
  import Page from '../widgets/Page.svelte';

  const { id }: { id: string } = $props();
  const { shelf, router } = getArcade();
  const opening = untrack(() => openKeptMatch(shelf, id));

  onDestroy(() => {
    opening.then((table) => table.ok && table.value.close()).catch(() => undefined);
  });
</script>

{#await opening then table}
  {#if table.ok}
    <GameScreen table={table.value} onleave={() => router.replace(links.menu)} />
  {:else}
    <Page title="No match"><Message text={table.reason} /></Page>
  {/if}
{:catch}
  <LoadFailure />
{/await}
