<!-- @component Watches a match, or sits at a slow one, for as long as it is on the screen. -->
<script lang="ts">
  import type { SomeTable } from '@crosscade/client';
  import { holdsSeat } from '@crosscade/client';
  import { untrack } from 'svelte';
  import { getArcade } from '../../../platform/arcade.ts';
  import { onReconnect } from '../../../platform/reconnecting.svelte.ts';
  import { BACK_TO_LOBBY, GO_TO_LOBBY, links } from '../../../platform/routes.ts';
  import type { Presence } from '../../../platform/tab-session.svelte.ts';
  import Message from '../../../widgets/Message.svelte';
  import Page from '../../../widgets/Page.svelte';
  import Waiting from '../../../widgets/Waiting.svelte';
  import AtTable from './AtTable.svelte';

  const { presence, match, sitting }: { presence: Presence; match: string; sitting: boolean } = $props();
  const { router } = getArcade();
  const client = $derived(presence.client);
  const table = $derived(presence.lobby.table?.id === match ? presence.lobby.table : null);
  let answered = $state(false);
  let refusal = $state<string | null>(null);

  function getUp(shown: SomeTable): void {
    if (!holdsSeat(shown.current)) void shown.command('leave');
  }

  let reconnections = $state(0);

  onReconnect(() => refusal && reconnections++);

  $effect(() => {
    void reconnections;
    if (untrack(() => table && holdsSeat(table.current))) return untrack(() => router.replace(links.table));
    const [id, seated] = untrack(() => [match, table] as const);
    if (seated) {
      answered = true;
      return () => getUp(seated);
    }
    const asked = untrack(() => sitting) ? client.sit(id) : client.spectate(id);
    void asked.then((answer) => ([answered, refusal] = [true, answer.ok ? null : answer.reason]));
    return () => {
      // At once where it can be, or it would undo the request of the screen that follows.
      const shown = untrack(() => client.current.table);
      if (shown?.id === id) getUp(shown);
      else void asked.then((answer) => answer.ok && getUp(answer.value));
    };
  });
</script>

{#if table}
  {#key table}<AtTable {presence} {table} />{/key}
{:else}
  <Page title="Lounge" back={BACK_TO_LOBBY}>
    {#if answered}
      <Message text={refusal ?? 'That match is over.'} next={GO_TO_LOBBY} />
    {:else}
      <div class="panel"><Waiting text="Finding the match…" /></div>
    {/if}
  </Page>
{/if}
