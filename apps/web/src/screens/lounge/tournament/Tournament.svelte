<!-- @component Follows one tournament, for its page or for the wall. -->
<script lang="ts">
  import { tournamentTable, tournamentWithId } from '@crosscade/client';
  import { BACK_TO_LOBBY, links } from '../../../platform/routes.ts';
  import type { Presence } from '../../../platform/tab-session.svelte.ts';
  import Message from '../../../widgets/Message.svelte';
  import Page from '../../../widgets/Page.svelte';
  import Waiting from '../../../widgets/Waiting.svelte';
  import TournamentPage from './TournamentPage.svelte';
  import TournamentWall from './TournamentWall.svelte';

  const { presence, id, onWall }: { presence: Presence; id: string; onWall: boolean } = $props();
  const { client, lobby } = $derived(presence);
  const contest = $derived(tournamentWithId(lobby, id));
  const table = $derived(contest && tournamentTable(lobby, contest));
  let answered = $state(false);

  $effect(() => client.watchBoard(id, () => (answered = true)));
</script>

{#if contest && table && onWall}
  <TournamentWall {lobby} {contest} {table} />
{:else if contest && table}
  <TournamentPage {presence} {contest} {table} />
{:else}
  <Page title="Tournament" back={BACK_TO_LOBBY}>
    {#if answered && lobby.connection === 'live' && !contest}
      <Message
        text="There is no such tournament in this lounge."
        next={{ href: links.tournaments, label: 'See those that there are' }}
      />
    {:else}
      <div class="panel"><Waiting text="Fetching the table…" /></div>
    {/if}
  </Page>
{/if}
