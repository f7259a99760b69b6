<!-- @component The lounge's leaderboard for each game, and its best times. -->
<script lang="ts">
  import { catalog, GAME_IDS, standingsIn, stopwatch } from '@crosscade/client';
  import type { Result } from '@crosscade/core/kernel';
  import type { Boards, Person } from '@crosscade/core/protocol';
  import { getArcade } from '../../platform/arcade.ts';
  import type { Presence } from '../../platform/lounge-visit.svelte.ts';
  import { BACK_TO_LOBBY } from '../../platform/routes.ts';
  import Page from '../../widgets/Page.svelte';
  import PixelText from '../../widgets/PixelText.svelte';
  import Waiting from '../../widgets/Waiting.svelte';

  const { presence }: { presence: Presence } = $props();
  const { preferences } = getArcade();
  const { client, lobby } = $derived(presence);
  const live = $derived(lobby.connection === 'live');
  let boards = $state.raw<Result<Boards> | null>(null);

  $effect(() => {
    if (live) void client.boards().then((answer) => (boards = answer));
  });
</script>

{#snippet player({ id, name }: Person)}
  <th scope="row">
    <bdi>{name}</bdi>{#if id === lobby.me.id}&nbsp;<span class="dim">(you)</span>{/if}
  </th>
{/snippet}

<Page title="Leaderboards" back={BACK_TO_LOBBY} wide>
  {#if !boards}
    <div class="panel"><Waiting text="Counting the wins…" /></div>
  {:else if !boards.ok}
    <p class="panel problem" role="alert">{boards.reason}</p>
  {:else}
    <div class="games">
      {#each GAME_IDS as game (game)}
        {const { leaders, records } = $derived(standingsIn(boards.value, game))}
        <section class="panel stack" aria-label={catalog[game].title} style:--accent={preferences.accentOf(game)}>
          <h2><PixelText text={catalog[game].title} /></h2>
          {#if leaders.length === 0}
            <p class="dim">No two players have finished a round here yet.</p>
          {:else}
            <table>
              <thead class="caption">
                <tr><th>No.</th><th>Player</th><th>Won</th><th>Lost</th><th>Drawn</th></tr>
              </thead>
              <tbody>
                {#each leaders as leader, index (index)}
                  {const { won, lost, drawn } = $derived(leader)}
                  <tr><td>{index + 1}</td>{@render player(leader)}<td>{won}</td><td>{lost}</td><td>{drawn}</td></tr>
                {/each}
              </tbody>
            </table>
          {/if}
          {#each records as { title, times } (title)}
            <table>
              <caption class="caption">Best times: <bdi>{title}</bdi></caption>
              <tbody>
                {#each times as best, index (index)}
                  <tr><td>{index + 1}</td>{@render player(best)}<td>{stopwatch(best.time, { tenths: true })}</td></tr>
                {/each}
              </tbody>
            </table>
          {/each}
        </section>
      {/each}
    </div>
  {/if}
</Page>

<style>
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 21rem), 1fr));
    gap: inherit;
  }

  h2 {
    color: var(--accent);
    font-size: 14px;
  }

  table {
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  caption {
    padding: 0.25rem;
    text-align: left;
  }

  th,
  td {
    padding: 0.3125rem 0.25rem;
    text-align: right;
  }

  th:nth-child(2) {
    width: 100%;
    padding-left: 0.625rem;
    text-align: left;
    overflow-wrap: anywhere;
  }

  tbody tr {
    border-top: 1px solid var(--edge);
  }

  tbody tr:first-child {
    color: var(--accent);
  }
</style>
