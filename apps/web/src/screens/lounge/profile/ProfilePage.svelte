<!-- @component A player's record in the lounge: ratings, head-to-head scores and replays. -->
<script lang="ts">
  import { dateInWords, profileOf } from '@crosscade/client';
  import type { Result } from '@crosscade/core/kernel';
  import type { Profile } from '@crosscade/core/protocol';
  import { getArcade } from '../../../platform/arcade.ts';
  import { BACK_TO_LOBBY, links } from '../../../platform/routes.ts';
  import type { Presence } from '../../../platform/tab-session.svelte.ts';
  import Icon from '../../../widgets/Icon.svelte';
  import Page from '../../../widgets/Page.svelte';
  import PixelText from '../../../widgets/PixelText.svelte';
  import Waiting from '../../../widgets/Waiting.svelte';
  import RatingChart from './RatingChart.svelte';

  const { presence, id }: { presence: Presence; id: string } = $props();
  const { preferences } = getArcade();
  const { client, lobby } = $derived(presence);
  /** It is asked for again when the host hides or shows ratings. */
  const asking = $derived(lobby.connection === 'live' ? lobby.house.ratings : null);
  let profile = $state.raw<Result<Profile> | null>(null);

  $effect(() => {
    if (asking !== null) void client.profile(id).then((answer) => (profile = answer));
  });
</script>

<Page title="Profile" back={BACK_TO_LOBBY} wide>
  {#if !profile}
    <div class="panel"><Waiting text="One moment…" /></div>
  {:else if !profile.ok}
    <p class="panel problem" role="alert">{profile.reason}</p>
  {:else}
    {const { name, empty, games, rivals, series } = $derived(profileOf(profile.value, lobby.me))}
    <h2 class="name"><bdi>{name}</bdi></h2>
    {#if empty}<p class="panel dim">{empty}</p>{/if}
    <div class="cards">
      {#each games as { game, title, tally, rating, plot } (game)}
        <section class="panel stack" aria-label={title} style:--accent={preferences.accentOf(game)}>
          <header>
            <h3><PixelText text={title} /></h3>
            {#if rating}<strong>{rating.figure}</strong>{/if}
            <p class="dim">{tally}</p>
            {#if rating}<p class="dim">{rating.certainty}</p>{/if}
          </header>
          {#if plot}<RatingChart {...plot} />{/if}
        </section>
      {/each}
    </div>
    {#if rivals.length > 0}
      <div class="cards">
        <section class="panel stack" aria-labelledby="rivals">
          <h3 id="rivals" class="caption">Head to head</h3>
          <table class="score-table">
            <thead class="caption"><tr><th>Against</th><th>Won</th><th>Lost</th><th>Drawn</th></tr></thead>
            <tbody>
              {#each rivals as rival (rival.id)}
                <tr>
                  <th scope="row"><a href={links.profile(rival.id)}><bdi>{rival.name}</bdi></a></th>
                  {#each rival.figures as figure, column (column)}<td>{figure}</td>{/each}
                </tr>
              {/each}
            </tbody>
          </table>
        </section>
        <section class="panel stack" aria-labelledby="latest">
          <h3 id="latest" class="caption">Latest matches</h3>
          <ul>
            {#each series as { match, round, game, title, result, rival, date, change, verdict } (`${match} ${round}`)}
              <li style:--accent={preferences.accentOf(game)}>
                <a href={links.series(match, round)}>
                  <Icon name="play" />
                  <span class="what">
                    <b><span class="spoken-only">Replay: </span>{result} v <bdi>{rival}</bdi></b>
                    <small class="dim">{title} · {dateInWords(date)}</small>
                  </span>
                  {#if change}<b class={verdict}>{change}</b>{/if}
                </a>
              </li>
            {/each}
          </ul>
        </section>
      </div>
    {/if}
  {/if}
</Page>

<style>
  .name {
    font-size: 1.5rem;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 21rem), 1fr));
    gap: inherit;
    align-items: start;
  }

  header {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.25rem 0.75rem;
    align-items: center;
    font-size: 0.75rem;
  }

  header > :nth-child(even) {
    text-align: right;
  }

  header h3 {
    color: var(--accent);
    font-size: 14px;
  }

  strong {
    font-size: 1.75rem;
    line-height: 1;
  }

  th,
  td {
    padding: 0.5rem 0.25rem;
    text-align: right;
  }

  th:first-child {
    width: 100%;
    text-align: left;
    overflow-wrap: anywhere;
  }

  li {
    border-top: 1px solid var(--edge);
  }

  li a {
    position: relative;
    display: flex;
    gap: 0.625rem;
    align-items: center;
    padding: 0.5rem 0.25rem;
    color: var(--accent);
    text-decoration: none;
  }

  li a:hover {
    background: var(--raised);
  }

  .what {
    display: grid;
    flex: 1;
    color: var(--ink);
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .won {
    color: var(--good);
  }

  .lost {
    color: var(--bad);
  }

  .draw {
    color: var(--dim);
  }
</style>
