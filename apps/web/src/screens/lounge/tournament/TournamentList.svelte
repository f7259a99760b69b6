<script lang="ts">
  import { mayOrganise, tournamentsIn } from '@crosscade/client';
  import { BACK_TO_LOBBY, links } from '../../../platform/routes.ts';
  import type { Presence } from '../../../platform/tab-session.svelte.ts';
  import Page from '../../../widgets/Page.svelte';
  import EarlierContests from '../EarlierContests.svelte';
  import TournamentLinks from './TournamentLinks.svelte';

  const { presence }: { presence: Presence } = $props();
  const open = $derived(tournamentsIn(presence.lobby).filter(({ phase }) => phase !== 'over'));
</script>

<Page title="Tournaments" back={BACK_TO_LOBBY}>
  <section class="panel stack" aria-labelledby="open">
    <h2 id="open" class="caption">Open and in play</h2>
    {#if open.length > 0}<TournamentLinks contests={open} />{:else}<p class="dim">None just now.</p>{/if}
    {#if mayOrganise(presence.lobby)}
      <a class="button primary" href={links.newTournament}>New tournament</a>
    {:else}
      <p class="dim">In this lounge the hosts make the tournaments.</p>
    {/if}
  </section>
  <EarlierContests {presence} only="tournaments" title="Finished" except={open.map(({ id }) => id)} />
</Page>
