<!-- @component Opens a host link, which makes the player a host. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { getArcade } from '../../../platform/arcade.ts';
  import { GO_TO_LOBBY, links } from '../../../platform/routes.ts';
  import type { TabSession } from '../../../platform/tab-session.svelte.ts';
  import Message from '../../../widgets/Message.svelte';
  import NameForm from '../../../widgets/NameForm.svelte';
  import Page from '../../../widgets/Page.svelte';
  import Waiting from '../../../widgets/Waiting.svelte';

  const { lounge, hostKey }: { lounge: TabSession; hostKey: string } = $props();
  const { router } = getArcade();
  const name = $derived(lounge.presence?.lobby.me.name);
  const hosting = $derived(lounge.presence?.lobby.me.host);

  $effect(() => {
    if (hosting) untrack(() => router.replace(links.house));
    else if (name !== undefined && !lounge.resuming) untrack(() => void lounge.enter(name, { key: hostKey }));
  });
</script>

<Page title="Host">
  {#if name !== undefined && lounge.problem}
    <Message text={lounge.problem.reason} next={GO_TO_LOBBY} />
  {:else}
    <div class="panel stack">
      <h2>This link makes you the lounge's host.</h2>
      {#if name === undefined}
        <NameForm {lounge} {hostKey} action="Enter" />
      {:else}
        <Waiting text="Handing you the keys…" />
      {/if}
    </div>
  {/if}
</Page>
