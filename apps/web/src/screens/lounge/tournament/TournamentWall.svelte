<!-- @component A tournament for a projector, which nobody scrolls: so it shows the top of the table, or the rounds that matter now. -->
<script lang="ts">
  import type { KnownTournament, Lobby, TournamentTable } from '@crosscade/client';
  import { contestTitle, tournamentLink, tournamentRules, tournamentStatus } from '@crosscade/client';
  import { getArcade } from '../../../platform/arcade.ts';
  import { tickingNow } from '../../../platform/ticking.svelte.ts';
  import TabTitle from '../../../widgets/TabTitle.svelte';
  import HowToJoin from '../HowToJoin.svelte';
  import Podium from '../Podium.svelte';
  import Bracket from './Bracket.svelte';
  import Standings from './Standings.svelte';

  const ROWS = 10;
  /** With more fixtures in a round that is still being played, the table says more than the bracket. */
  const TIES = 8;

  const { lobby, contest, table }: { lobby: Lobby; contest: KnownTournament; table: TournamentTable } = $props();
  const { preferences } = getArcade();
  const top = $derived({ ...table, rows: table.rows.slice(0, ROWS), unlisted: Math.max(0, table.entrants - ROWS) });
  const rounds = $derived(table.bracket.filter(({ fixtures }) => fixtures.length <= TIES));
  const bracketed = $derived(rounds[0]?.fixtures.some(({ fixture }) => !fixture.players.includes(null)));
</script>

<TabTitle title="Projector" />

<main style:--accent={preferences.accentOf(contest.terms.game)}>
  <HowToJoin url={lobby.url} link={tournamentLink(lobby.url, contest.id)} label="QR code of the tournament's link" />
  <section aria-label="The tournament">
    <header>
      <h1><bdi>{contestTitle(contest)}</bdi></h1>
      <p>
        <span class="dim">{tournamentRules(contest).slice(0, 2).join(' · ')}</span>
        <strong>{tournamentStatus(contest, tickingNow())}</strong>
      </p>
    </header>
    {#if table.podium.length > 0}
      <Podium podium={table.podium} />
    {:else if bracketed}
      <div class="panel" style:font-size={rounds.length > 3 ? '0.6em' : null}><Bracket {rounds} /></div>
    {:else if table.rows.length > 0}
      <div class="panel"><Standings table={top} crossed={table.entrants <= ROWS} /></div>
    {:else}
      <p>Scan the code to enter.</p>
    {/if}
  </section>
</main>

<style>
  main {
    display: grid;
    gap: 4vmin;
    align-items: center;
    min-height: var(--screen);
    padding: 3vmin;
    font-size: max(1rem, 3.1vmin);
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2vmin;
  }

  header {
    text-align: center;
  }

  h1 {
    color: var(--accent);
    font-size: 1.8em;
    overflow-wrap: anywhere;
  }

  strong {
    margin-left: 0.5em;
    font-variant-numeric: tabular-nums;
  }

  @media (orientation: landscape) {
    main {
      grid-template-columns: min(26vw, 50vh) minmax(0, 1fr);
    }
  }
</style>
