<script lang="ts">
  import { getArcade } from '../../../platform/arcade.ts';
  import { links } from '../../../platform/routes.ts';
  import type { TabSession } from '../../../platform/tab-session.svelte.ts';
  import Page from '../../../widgets/Page.svelte';
  import Waiting from '../../../widgets/Waiting.svelte';
  import AtTable from './AtTable.svelte';

  const { lounge }: { lounge: TabSession } = $props();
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
