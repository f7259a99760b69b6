<script lang="ts">
  import { GAME_IDS, hasSavedMatches, MENU_QUESTION, pagesFrom, TAGLINE } from '@crosscade/client';
  import PageLink from '../games/PageLink.svelte';
  import { getArcade, givenName } from '../platform/arcade.ts';
  import { links } from '../platform/routes.ts';
  import GameCard from '../widgets/GameCard.svelte';
  import Icon from '../widgets/Icon.svelte';
  import OfflineStatus from '../widgets/OfflineStatus.svelte';
  import Page from '../widgets/Page.svelte';
  import Wordmark from '../widgets/Wordmark.svelte';
  import DailyCard from './daily/DailyCard.svelte';
  import LoungeCard from './lounge/LoungeCard.svelte';

  const arcade = getArcade();
  const { documents } = arcade;
  const { lounge } = $derived(arcade);
  const name = $derived(givenName(arcade));
  /** A lounge that answers late leaves the focus where the player has it. */
  const loungeFirst = arcade.lounge !== null;
</script>

<Page title={null} wide="widest">
  <div class="marquee">
    <h1 tabindex="-1"><Wordmark /></h1>
    <p class="dim">{name === null ? TAGLINE : `Welcome back, ${name}.`}</p>
  </div>

  <div class="cards">
    {#if lounge}<LoungeCard {lounge} focused={loungeFirst} />{/if}
    <DailyCard />
  </div>

  <h2>{MENU_QUESTION}</h2>
  <ul class="games">
    {#each GAME_IDS as game, index (game)}
      <li><GameCard {game} focused={index === 0 && !loungeFirst} /></li>
    {/each}
  </ul>

  <nav class="buttons" aria-label="More">
    <a class="button" href={links.stats}><Icon name="chart" /> Stats</a>
    <a class="button" href={links.replays}><Icon name="play" /> Replays</a>
    {#each pagesFrom('menu') as page (page)}<PageLink {...page} />{/each}
    <a class="button" href={links.settings}><Icon name="sliders" /> Settings</a>
    <a class="button" href={links.help}><Icon name="guide" /> Help</a>
    <a class="button" href={links.goodbye}><Icon name="door" /> Quit</a>
  </nav>

  <OfflineStatus />

  <!-- Reading a match takes every game's rules, which the menu can otherwise do without. -->
  {#await hasSavedMatches(documents) then some}
    {#if some}
      {#await import('./Unfinished.svelte').catch(() => null) then list}
        {#if list}<list.default />{/if}
      {/await}
    {/if}
  {/await}
</Page>

<style>
  .marquee {
    display: grid;
    gap: clamp(0.5rem, 1.6dvh, 1rem);
    justify-items: center;
    font-size: clamp(0.8125rem, 2.4vw, 1.125rem);
    text-align: center;
  }

  h1 {
    width: min(96%, 42rem, 90dvh);
  }

  h2 {
    font: 700 clamp(0.9375rem, 3vw, 1.25rem) var(--mono);
    text-align: center;
  }

  h2::after {
    content: '';
    display: inline-block;
    width: 0.55em;
    height: 1.05em;
    margin-left: 0.3em;
    background: var(--good);
    vertical-align: -0.15em;
    animation: blink 1s steps(1) 5;
  }

  .cards,
  .games {
    --gap: clamp(0.625rem, 1.5vw, 1.25rem);
  }

  .cards {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
    justify-content: center;
  }

  @media (min-width: 42rem) {
    .cards {
      grid-auto-columns: minmax(0, 36rem);
      grid-auto-flow: column;
      grid-template-columns: none;
    }
  }

  .games {
    --across: 2;
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap);
    justify-content: center;
  }

  @media (min-width: 30rem) {
    nav {
      --across: 3;
    }
  }

  @media (min-width: 54rem) {
    nav {
      --across: 6;
    }
  }

  @media (min-width: 42rem) {
    .games {
      --across: 3;
    }
  }

  @media (min-width: 62rem) {
    .games {
      --across: 5;
    }
  }

  nav :global(.button) {
    padding-inline: 0.5rem;
  }

  nav {
    display: grid;
    grid-template-columns: repeat(var(--across, 2), minmax(0, 1fr));
  }

  /* A last row that is not full stands in the middle. */
  li {
    display: grid;
    width: calc((100% + var(--gap)) / var(--across) - var(--gap) - 0.1px);
  }

  @keyframes blink {
    50% {
      opacity: 0;
    }
  }
</style>
