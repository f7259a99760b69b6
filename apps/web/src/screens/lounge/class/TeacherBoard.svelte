<!-- @component The teacher's page of a class round: dense while it is played, and its results afterwards. -->
<script lang="ts">
  import type { KnownClassRound } from '@crosscade/client';
  import { classActions, classBoardOf, classRules, contestDetail, contestTitle } from '@crosscade/client';
  import type { ClassResults } from '@crosscade/core/protocol';
  import { getArcade } from '../../../platform/arcade.ts';
  import { BACK_TO_LOBBY, links } from '../../../platform/routes.ts';
  import type { Presence } from '../../../platform/tab-session.svelte.ts';
  import { tickingNow } from '../../../platform/ticking.svelte.ts';
  import TopBar from '../../../widgets/TopBar.svelte';
  import { ActionRunner } from '../action-runner.svelte.ts';
  import ActionButtons from '../ActionButtons.svelte';
  import ActionStatus from '../ActionStatus.svelte';
  import { downloadResults } from '../download-results.ts';
  import Knocks from '../host/Knocks.svelte';
  import News from '../News.svelte';
  import PupilRows from './PupilRows.svelte';
  import ResultsTable from './ResultsTable.svelte';

  const { presence, contest, results }: { presence: Presence; contest: KnownClassRound; results: ClassResults | null } =
    $props();
  const { client, lobby } = $derived(presence);
  const { id, phase } = $derived(contest);
  const { router, preferences } = getArcade();
  const runner = new ActionRunner();
  const board = $derived(classBoardOf(lobby, contest, tickingNow()));
  const open = (next: string | null): void => router.replace(next === null ? links.classRounds : links.contest(next));
  const actions = $derived(classActions(client, contest, open));

  $effect(() => client.watchBoard(id));
</script>

<svelte:head><title>{contestTitle(contest)} · Crosscade</title></svelte:head>

<div style:--accent={preferences.accentOf(contest.terms.game)}>
  <div class="unprinted"><TopBar title="Class round" back={BACK_TO_LOBBY} /></div>
  <main>
    <header>
      <div>
        <h2><bdi>{contestTitle(contest)}</bdi></h2>
        <p class="dim">{phase === 'over' ? contestDetail(contest) : classRules(contest).join(' · ')}</p>
      </div>
      <p class="status">
        <span role="status">{board.status}</span>
        {#if board.countdown ?? board.clock}<strong role="timer">{board.countdown ?? board.clock}</strong>{/if}
      </p>
    </header>
    <div class="actions unprinted">
      <ActionButtons {runner} {actions} primary={phase !== 'running' && phase !== 'countdown'} />
      <span></span>
      {#if phase !== 'open'}<button class="button" onclick={() => runner.finish(downloadResults(client, id))}>
          Download CSV
        </button>{/if}
      {#if phase === 'over'}
        <button class="button" onclick={() => print()}>Print</button>
        <a class="button" href={links.classRounds}>New round</a>
      {/if}
      <a class="button" href={links.projector} target="crosscade-projector">Projector</a>
    </div>
    <div class="stack notices unprinted"><ActionStatus {runner} /><News {lobby} /><Knocks {presence} /></div>
    {#if phase === 'over'}
      {#if results}<ResultsTable {results} />{/if}
    {:else if board.rows.length > 0}
      <PupilRows rows={board.rows} />
      {#if board.unlisted > 0}<p class="dim">And {board.unlisted} more, who need no help.</p>{/if}
    {:else}
      <p class="panel">Whoever opens <strong>{lobby.url}</strong> shows here. The projector page has its QR code.</p>
    {/if}
  </main>
</div>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.625rem;
    max-width: 90rem;
    margin: 0 auto;
    padding: 0 0.75rem 0.75rem;
  }

  header,
  .actions,
  .status {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: center;
  }

  header {
    justify-content: space-between;
  }

  .status strong {
    color: var(--accent);
    font: 700 1.5rem var(--mono);
  }

  .actions span {
    flex: 1;
  }

  .notices:not(:has(*)) {
    display: none;
  }

  @media print {
    .unprinted {
      display: none !important;
    }

    :global(html),
    :global(body),
    main {
      --ink: #000;
      --dim: #333;
      --panel: #fff;
      --edge: #999;
      --good: #000;
      --bad: #000;
      background: #fff;
      color: #000;
    }
  }
</style>
