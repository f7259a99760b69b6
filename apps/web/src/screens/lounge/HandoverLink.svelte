<!-- @component Where a link from "Continue on another device" leads. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { getArcade } from '../../platform/arcade.ts';
  import { GO_TO_LOBBY, links } from '../../platform/routes.ts';
  import type { TabSession } from '../../platform/tab-session.svelte.ts';
  import Message from '../../widgets/Message.svelte';
  import Page from '../../widgets/Page.svelte';
  import Waiting from '../../widgets/Waiting.svelte';

  const { lounge, pass }: { lounge: TabSession; pass: string } = $props();
  const { router } = getArcade();
  let refusal = $state<string | null>(null);

  onMount(async () => {
    refusal = await lounge.moveIn(pass);
    if (refusal !== null || router.route.screen !== 'resume') return;
    router.replace(lounge.presence?.lobby.table ? links.table : links.lobby);
  });
</script>

<Page title="Lounge">
  {#if refusal}
    <Message text={refusal} next={GO_TO_LOBBY} />
  {:else}
    <div class="panel"><Waiting text="Bringing your place to this device…" /></div>
  {/if}
</Page>
