<script lang="ts">
  import { getArcade } from '../../../platform/arcade.ts';
  import type { LoungeVisit } from '../../../platform/lounge-visit.svelte.ts';
  import { links } from '../../../platform/routes.ts';
  import Page from '../../../widgets/Page.svelte';
  import Waiting from '../../../widgets/Waiting.svelte';
  import AtTable from './AtTable.svelte';

  const { lounge }: { lounge: LoungeVisit } = $props();
  const { router } = getArcade();
  const { presence } = $derived(lounge);
  const table = $derived(presence?.lobby.table);

  $effect(() => {
    if (!table && !lounge.resuming) router.replace(links.lobby);
  });
</script>

{#if presence && table}
  {#key table}<AtTable {presence} {table} />{/key}
{:else}
  <Page title="Lounge"><div class="panel"><Waiting text="Finding your seat…" /></div></Page>
{/if}
