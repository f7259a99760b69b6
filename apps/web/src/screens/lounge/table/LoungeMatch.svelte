<script lang="ts">
  import { getArcade } from '../../../platform/arcade.ts';
  import { linkAfter } from '../../../platform/routes.ts';
  import type { TabSession } from '../../../platform/tab-session.svelte.ts';
  import Page from '../../../widgets/Page.svelte';
  import Waiting from '../../../widgets/Waiting.svelte';
  import AtTable from './AtTable.svelte';

  const { lounge }: { lounge: TabSession } = $props();
  const { router } = getArcade();
  const { presence } = $derived(lounge);
  const table = $derived(presence?.lobby.table);

  let after = linkAfter();

  $effect(() => {
    if (table) after = linkAfter(table);
    else if (!lounge.resuming) router.replace(after);
  });
</script>

{#if presence && table}
  {#key table}<AtTable {presence} {table} />{/key}
{:else}
  <Page title="Lounge"><div class="panel"><Waiting text="Finding your seat…" /></div></Page>
{/if}
