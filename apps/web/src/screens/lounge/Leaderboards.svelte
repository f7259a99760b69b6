<!-- @component The lounge's leaderboard for each game, and its best times. -->
<script lang="ts">
  import type { AllBoards } from '@crosscade/client';
  import { leaderboardsOf, loadBoards, NO_LEADERS } from '@crosscade/client';
  import type { Result } from '@crosscade/core/kernel';
  import { getArcade } from '../../platform/arcade.ts';
  import { BACK_TO_LOBBY, links } from '../../platform/routes.ts';
  import type { Presence } from '../../platform/tab-session.svelte.ts';
  import Page from '../../widgets/Page.svelte';
  import PixelText from '../../widgets/PixelText.svelte';
  import Waiting from '../../widgets/Waiting.svelte';

  const { presence }: { presence: Presence } = $props();
  const { preferences } = getArcade();
  const { client, lobby } = $derived(presence);
  /** They are asked for again when the host hides or shows ratings. */
  const asking = $derived(lobby.connection === 'live' ? lobby.house.ratings : null);
  let boards = $state.raw<Result<AllBoards> | null>(null);

  $effect(() => {
    if (asking !== null) void loadBoards(client).then((answer) => (boards = answer));
  });
</script>

<Page title="Leaderboards" back={BACK_TO_LOBBY} wide>
  {#if !boards}
    <div class="panel"><Waiting text="Counting the wins…" /></div>
  {:else if !boards.ok}
    <p class="panel problem" role="alert">{boards.reason}</p>
  {:else}
    <div class="games">
      {#each leaderboardsOf(boards.value, lobby.me) as { game, title, rankings, note } (game)}
        <section class="panel stack" aria-label={title} style:--accent={preferences.accentOf(game)}>
          <h2><PixelText text={title} /></h2>
          {#each rankings as { caption, columns, rows } (caption)}
            <table class="score-table">
              {#if caption}<caption class="caption"><bdi>{caption}</bdi></caption>{:else}
                <thead class="caption">
                  <tr>
                    <th>No.</th><th>Player</th>{#each columns as column (column)}<th>{column}</th>{/each}
                  </tr>
                </thead>
              {/if}
              <tbody>
                {#each rows as { id, name, mine, figures }, index (index)}
                  <tr>
                    <td>{index + 1}</td>
                    <th scope="row">
                      <a href={links.profile(id)}><bdi>{name}</bdi></a>{#if mine}&nbsp;<span class="dim">
                          (you)
                        </span>{/if}
                    </th>
                    {#each figures as figure, column (column)}<td>{figure}</td>{/each}
                  </tr>
                {/each}
              </tbody>
            </table>
          {:else}
            <p class="dim">{NO_LEADERS}</p>
          {/each}
          {#if note}<small class="dim">{note}</small>{/if}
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

  caption {
    padding: 0.25rem;
    text-align: left;
  }

  th,
  td {
    padding: 0.3125rem 0.25rem;
    text-align: right;
  }

  td {
    white-space: nowrap;
  }

  th:nth-child(2) {
    width: 100%;
    padding-left: 0.625rem;
    text-align: left;
    overflow-wrap: anywhere;
  }

  tbody tr:first-child {
    color: var(--accent);
  }
</style>
