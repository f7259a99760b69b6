<script lang="ts">
  import GameScreen from '../../games/GameScreen.svelte';
  import { getArcade } from '../../platform/arcade.ts';
  import type { LoungeVisit } from '../../platform/lounge-visit.svelte.ts';
  import { links } from '../../platform/routes.ts';
  import Page from '../../widgets/Page.svelte';
  import Waiting from '../../widgets/Waiting.svelte';

  const { lounge }: { lounge: LoungeVisit } = $props();
  const { router } = getArcade();
  const table = $derived(lounge.presence?.lobby.table);
  const toLobby = (): void => router.replace(links.lobby);

  $effect(() => {
    if (!table && !lounge.resuming) toLobby();
  });
</script>

{#if table}
  {#key table}<GameScreen {table} onleave={toLobby} />{/key}
{:else}
  <Page title="Lounge"><div class="panel"><Waiting text="Finding your seat…" /></div></Page>
{/if}
