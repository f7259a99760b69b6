<!-- @component Watches a match for as long as it is on the screen. -->
<script lang="ts">
  import type { SomeTable } from '@crosscade/client';
  import { untrack } from 'svelte';
  import { getArcade } from '../../../platform/arcade.ts';
  import { onReconnect } from '../../../platform/reconnecting.svelte.ts';
  import { BACK_TO_LOBBY, links } from '../../../platform/routes.ts';
  import type { Presence } from '../../../platform/tab-session.svelte.ts';
  import Message from '../../../widgets/Message.svelte';
  import Page from '../../../widgets/Page.svelte';
  import Waiting from '../../../widgets/Waiting.svelte';
  import AtTable from './AtTable.svelte';

  const { presence, match }: { presence: Presence; match: string } = $props();
  const { router } = getArcade();
  const client = $derived(presence.client);
  const table = $derived(presence.lobby.table?.id === match ? presence.lobby.table : null);
  let answered = $state(false);
  let refusal = $state<string | null>(null);

  function stopWatching(watched: SomeTable): void {
    if (watched.current.seat === null) void watched.command('leave');
  }

  let reconnections = $state(0);

  onReconnect(() => refusal && reconnections++);

  $effect(() => {
    void reconnections;
    if (untrack(() => table && table.current.seat !== null)) return untrack(() => router.replace(links.table));
    const asked = client.spectate(untrack(() => match));
    void asked.then((answer) => ([answered, refusal] = [true, answer.ok ? null : answer.reason]));
    return () => void asked.then((answer) => answer.ok && stopWatching(answer.value));
  });
</script>

{#if table}
  {#key table}<AtTable {presence} {table} />{/key}
{:else}
  <Page title="Lounge" back={BACK_TO_LOBBY}>
    {#if answered}
      <Message text={refusal ?? 'That match is over.'}>
        <a class="button primary" href={links.lobby}>Go to the lounge</a>
      </Message>
    {:else}
      <div class="panel"><Waiting text="Finding the match…" /></div>
    {/if}
  </Page>
{/if}
