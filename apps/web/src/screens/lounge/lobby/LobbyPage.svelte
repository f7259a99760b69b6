<script lang="ts">
  import type { LobbyAction, LobbyScreen, Terms } from '@crosscade/client';
  import {
    applying,
    challengeAction,
    classNotice,
    currentClassRound,
    holdsSeat,
    lobbyActions,
    openOffer,
    slowItems,
    tournamentsIn,
  } from '@crosscade/client';
  import { links } from '../../../platform/routes.ts';
  import type { Presence } from '../../../platform/tab-session.svelte.ts';
  import type { IconName } from '../../../widgets/Icon.svelte';
  import Icon from '../../../widgets/Icon.svelte';
  import MatchLink from '../../../widgets/MatchLink.svelte';
  import Page from '../../../widgets/Page.svelte';
  import { ActionRunner } from '../action-runner.svelte.ts';
  import ActionStatus from '../ActionStatus.svelte';
  import Chat from '../chat/Chat.svelte';
  import ClassBanner from '../class/ClassBanner.svelte';
  import Knocks from '../host/Knocks.svelte';
  import News from '../News.svelte';
  import OtherPlayers from '../OtherPlayers.svelte';
  import TournamentLinks from '../tournament/TournamentLinks.svelte';
  import HouseWords from './HouseWords.svelte';
  import LiveMatches from './LiveMatches.svelte';
  import OpenOffer from './OpenOffer.svelte';
  import SlowMatches from './SlowMatches.svelte';

  const { presence }: { presence: Presence } = $props();
  const { client, lobby } = $derived(presence);
  const runner = new ActionRunner();
  const offer = $derived(openOffer(presence.client));
  const actions = $derived(applying(lobbyActions(presence.client)));
  const [host, words, levels] = $derived(
    ['host', 'hostwords', 'levels'].map((wanted) => actions.find(({ id }) => id === wanted)),
  );
  const hasSlow = $derived(slowItems(presence.client, 0).length > 0);
  const tournaments = $derived(tournamentsIn(lobby));
  const shownApart = (id: string): boolean => (id === 'class' && !lobby.me.host) || (id === 'slow' && hasSlow);
  const others = $derived(
    actions.filter((action) => ![host, words, levels].includes(action) && !shownApart(action.id)),
  );
  const round = $derived(currentClassRound(lobby));
  const notice = $derived(classNotice(presence.client));

  /** The screens that are pages. The rest open as dialogs. */
  const pages: Partial<Record<LobbyScreen, string>> = $derived({
    leaders: links.leaders,
    profile: links.profile(lobby.me.id),
    address: links.sign,
    host: links.house,
    tournaments: links.tournaments,
    slow: links.slow,
    class: round && round.phase !== 'over' ? links.contest(round.id) : links.classRounds,
  });

  const ICONS: Partial<Record<string, IconName>> = {
    class: 'chart',
    pairs: 'play',
    quick: 'bolt',
    invite: 'link',
    code: 'code',
    tournaments: 'trophy',
    fixture: 'play',
    slow: 'moon',
    leaders: 'chart',
    levels: 'bot',
    profile: 'chart',
    handover: 'phone',
    address: 'gallery',
    host: 'sliders',
  };
</script>

{#snippet button(action: LobbyAction, primary = false)}
  {const icon = $derived(ICONS[action.id])}
  {#if action.asks === 'screen' && pages[action.screen]}
    <a class="button" href={pages[action.screen]}>
      {#if icon}<Icon name={icon} />{/if}
      {action.label}
    </a>
  {:else}
    <button class={['button', { primary }]} onclick={() => runner.start(action)}>
      {#if icon}<Icon name={icon} />{/if}
      {action.label}
    </button>
  {/if}
{/snippet}

<Page title="Lounge" wide>
  <div class="me">
    <p class="dim">You are here as <strong><bdi>{lobby.me.name}</bdi></strong>{lobby.me.host ? ', the host' : ''}.</p>
    {#if host}
      {@render button(host)}
    {:else}
      <button class="quiet" onclick={() => client.close()}>Change name</button>
    {/if}
  </div>

  <News {lobby} />
  <Knocks {presence} />
  {#if notice}<ClassBanner {notice} />{/if}

  {#if lobby.table && holdsSeat(lobby.table.current)}
    {const { game, current } = $derived(lobby.table)}
    <MatchLink
      href={links.table}
      action="Back to your match"
      terms={{ ...current.terms, game } as Terms}
      players={current.players}
    />
  {/if}

  {#if offer}
    {#key offer.offer.code}<OpenOffer open={offer} {lobby} />{/key}
  {/if}

  {#if hasSlow}<SlowMatches {presence} />{/if}

  {#if tournaments.length > 0}
    <section class="panel stack" aria-labelledby="tournaments">
      <h2 id="tournaments" class="caption">Tournaments</h2>
      <TournamentLinks contests={tournaments} />
    </section>
  {/if}

  {#if words && lobby.house.list}<HouseWords title={lobby.house.list.title} onplay={() => runner.start(words)} />{/if}

  <div class="ways">
    {#each others.filter(({ rare }) => !rare) as action, place (action.id)}{@render button(action, place === 0)}{/each}
  </div>
  <ActionStatus {runner} />

  <div class="floor">
    <section class="panel stack" aria-labelledby="people">
      <h2 id="people" class="caption">Who is here · {lobby.total}</h2>
      <OtherPlayers {presence}>
        {#snippet actions(person)}
          {const challenge = $derived(challengeAction(client, person))}
          <button
            class={['button', { primary: challenge.applies }]}
            disabled={!challenge.applies}
            aria-label={challenge.title}
            onclick={() => runner.start(challenge)}
          >
            {challenge.label}
          </button>
        {/snippet}
      </OtherPlayers>
      {#if levels}{@render button(levels)}{/if}
    </section>
    <section class="panel talk" aria-labelledby="talk">
      <h2 id="talk" class="caption">Chat</h2>
      <Chat {presence} />
    </section>
    <section class="panel stack" aria-labelledby="live">
      <h2 id="live" class="caption">Live matches</h2>
      <LiveMatches matches={lobby.matches} />
    </section>
  </div>

  <div class="buttons">
    {#each others.filter(({ rare }) => rare) as action (action.id)}{@render button(action)}{/each}
  </div>
</Page>

<style>
  .me {
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: space-between;
    padding: 0 0.25rem;
    overflow-wrap: anywhere;
  }

  .quiet {
    flex: none;
    min-height: 2rem;
    color: var(--dim);
    text-decoration: underline;
  }

  strong {
    color: var(--ink);
  }

  .ways,
  .floor {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: inherit;
  }

  .ways {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.625rem;
  }

  .ways .button,
  .me .button {
    gap: 0.375rem;
    padding-inline: 0.5rem;
    white-space: normal;
    line-height: 1.1;
    font-size: clamp(0.875rem, 3vw, 1rem);
  }

  .talk {
    display: flex;
    flex-direction: column;
    gap: 0.75rem;
  }

  @media (min-width: 46rem) {
    .ways {
      grid-template-columns: repeat(auto-fit, minmax(11rem, 1fr));
    }

    .floor {
      grid-template: 1fr auto / repeat(2, minmax(0, 1fr));
      min-height: min(30rem, var(--screen) - 21rem);
    }

    .talk {
      grid-area: 1 / 2 / 3;
    }
  }
</style>
