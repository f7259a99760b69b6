<script lang="ts">
  import type { KnownTournament, TournamentTable } from '@crosscade/client';
  import {
    applying,
    contestTitle,
    isLoopback,
    ownStatus,
    SCORING,
    tournamentActions,
    tournamentLink,
    tournamentRules,
    tournamentStatus,
  } from '@crosscade/client';
  import { getArcade } from '../../../platform/arcade.ts';
  import { BACK_TO_LOBBY, links } from '../../../platform/routes.ts';
  import type { Presence } from '../../../platform/tab-session.svelte.ts';
  import { tickingNow } from '../../../platform/ticking.svelte.ts';
  import CopyLink from '../../../widgets/CopyLink.svelte';
  import Dialog from '../../../widgets/Dialog.svelte';
  import Page from '../../../widgets/Page.svelte';
  import QrCode from '../../../widgets/QrCode.svelte';
  import { ActionRunner } from '../action-runner.svelte.ts';
  import ActionButtons from '../ActionButtons.svelte';
  import ActionStatus from '../ActionStatus.svelte';
  import { downloadResults } from '../download-results.ts';
  import Podium from '../Podium.svelte';
  import Bracket from './Bracket.svelte';
  import Fixture from './Fixture.svelte';
  import Standings from './Standings.svelte';

  const { presence, contest, table }: { presence: Presence; contest: KnownTournament; table: TournamentTable } =
    $props();
  const { client, lobby } = $derived(presence);
  const { id, phase, kind } = $derived(contest);
  const { router } = getArcade();
  const runner = new ActionRunner();
  const actions = $derived(
    applying(tournamentActions(presence.client, contest, () => router.replace(links.tournaments))),
  );
  const link = $derived(tournamentLink(lobby.url, id));
  const mine = $derived(ownStatus(contest));
  const linkTo = (match: string): string =>
    (lobby.slow.some((own) => own.match === match) ? links.sit : links.watch)(match);
  let sharing = $state(false);
</script>

<Page title="Tournament" game={contest.terms.game} back={BACK_TO_LOBBY} wide>
  <header class="panel stack">
    <div>
      <h2><bdi>{contestTitle(contest)}</bdi></h2>
      <p class="dim">{tournamentRules(contest).join(' · ')}</p>
    </div>
    <p><strong class="status">{tournamentStatus(contest, tickingNow())}</strong> <span role="status">{mine}</span></p>
    {#if table.podium.length > 0}<div class="podium"><Podium podium={table.podium} /></div>{/if}
    {#if actions.length > 0}
      <div class="buttons">
        <ActionButtons {runner} {actions} primary={actions[0]?.id !== 'leave' && !actions[0]?.rare} />
      </div>
    {/if}
    <ActionStatus {runner} />
  </header>

  {#if table.bracket.length > 0}
    <section class="panel stack" aria-labelledby="bracket">
      <h2 id="bracket" class="caption">Bracket</h2>
      <Bracket rounds={table.bracket} {linkTo} />
    </section>
  {:else}
    <section class="panel stack" aria-labelledby="table">
      <h2 id="table" class="caption">{phase === 'open' ? 'Entrants' : 'Table'} · {table.entrants}</h2>
      {#if table.rows.length > 0}<Standings {table} />{:else}<p class="dim">Nobody has entered yet.</p>{/if}
    </section>
  {/if}

  {#each table.lists as { title, fixtures } (title)}
    <section class="panel stack" aria-label={title}>
      <h2 class="caption">{title}</h2>
      <ul>
        {#each fixtures as view (view.fixture.id)}<li><Fixture {view} {linkTo} /></li>{/each}
      </ul>
    </section>
  {/each}

  <p class="dim scoring">{SCORING[kind]}</p>
  <div class="buttons">
    <button class="button" onclick={() => (sharing = true)}>Link and QR code</button>
    <a class="button" href={links.wall(id)} target="crosscade-projector">Projector</a>
    {#if phase !== 'open'}
      <button class="button" onclick={() => runner.finish(downloadResults(client, id))}>Download CSV</button>
    {/if}
  </div>
</Page>

{#if sharing}
  <Dialog title="Link to this tournament" onclose={() => (sharing = false)}>
    <div class="code"><QrCode {link} label="QR code of the tournament's link" /></div>
    <CopyLink
      {link}
      label="Tournament link"
      about="It opens{isLoopback(link) ? ' on this machine,' : ''} in a browser, or with “crosscade join”."
    />
    <button class="button" onclick={() => (sharing = false)}>Close</button>
  </Dialog>
{/if}

<style>
  header {
    gap: 0.75rem;
    overflow-wrap: anywhere;
  }

  header h2 {
    font-size: 1.375rem;
  }

  @media (min-width: 40rem) {
    header .buttons > :global(*) {
      flex: 0 1 12rem;
    }
  }

  .status {
    margin-right: 0.5rem;
    color: var(--accent);
    font-variant-numeric: tabular-nums;
  }

  .podium {
    --unit: 0.22rem;
    font-size: 0.8125rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 8.5rem), 1fr));
    gap: 0.5rem;
  }

  .scoring {
    padding-inline: 0.25rem;
    font-size: 0.875rem;
  }

  .code {
    justify-self: center;
    width: min(100%, 40dvh);
  }
</style>
