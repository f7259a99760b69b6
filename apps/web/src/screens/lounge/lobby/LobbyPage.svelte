<script lang="ts">
  import type { Terms } from '@crosscade/client';
  import { GAME_IDS, myOffer } from '@crosscade/client';
  import type { GameId } from '@crosscade/core/games';
  import type { LobbyEntry } from '@crosscade/core/protocol';
  import type { Presence } from '../../../platform/lounge-visit.svelte.ts';
  import { links } from '../../../platform/routes.ts';
  import Icon from '../../../widgets/Icon.svelte';
  import MatchLink from '../../../widgets/MatchLink.svelte';
  import Page from '../../../widgets/Page.svelte';
  import Chat from '../chat/Chat.svelte';
  import Handover from '../Handover.svelte';
  import Knocks from '../host/Knocks.svelte';
  import News from '../News.svelte';
  import OtherPlayers from '../OtherPlayers.svelte';
  import CodeForm from './CodeForm.svelte';
  import HouseWords from './HouseWords.svelte';
  import LiveMatches from './LiveMatches.svelte';
  import type { Recipient } from './OfferForm.svelte';
  import OfferForm from './OfferForm.svelte';
  import OpenOffer from './OpenOffer.svelte';

  const { presence }: { presence: Presence } = $props();
  const { client, lobby } = $derived(presence);
  const offer = $derived(myOffer(lobby));
  let dialog = $state.raw<Recipient | 'code' | 'handover' | null>(null);
  let game = $state<GameId>(GAME_IDS[0]);
  const close = (): void => void (dialog = null);

  /** The form opens on a game that one of these players is waiting for, if there is one. */
  function draft(to: Recipient, players: readonly LobbyEntry[]): void {
    game = GAME_IDS.find((id) => players.some(({ waiting }) => waiting === id)) ?? game;
    dialog = to;
  }
</script>

<Page title="Lounge" wide>
  <div class="me">
    <p class="dim">You are here as <strong><bdi>{lobby.me.name}</bdi></strong>{lobby.me.host ? ', the host' : ''}.</p>
    {#if lobby.me.host}
      <a class="button" href={links.house}><Icon name="sliders" /> Host controls</a>
    {:else}
      <button class="quiet" onclick={() => client.close()}>Change name</button>
    {/if}
  </div>

  <News {lobby} />
  <Knocks {presence} />

  {#if lobby.table && lobby.table.current.seat !== null}
    {const { game, current } = $derived(lobby.table)}
    <MatchLink
      href={links.table}
      action="Back to your match"
      terms={{ ...current.terms, game } as Terms}
      players={current.players}
    />
  {/if}

  {#if offer}
    {#key offer.code}<OpenOffer {offer} url={lobby.url} onwithdraw={() => client.withdraw(offer.code)} />{/key}
  {/if}

  {#if lobby.house.list}<HouseWords {client} title={lobby.house.list.title} />{/if}

  <div class="ways">
    <button class="button primary" onclick={() => draft('quick', lobby.players)}>
      <Icon name="bolt" /> Quick match
    </button>
    <button class="button" onclick={() => draft('invite', [])}><Icon name="link" /> Invite by link</button>
    <button class="button" onclick={() => (dialog = 'code')}><Icon name="code" /> Enter a code</button>
    <a class="button" href={links.leaders}><Icon name="trophy" /> Leaderboards</a>
  </div>

  <div class="floor">
    <section class="panel stack" aria-labelledby="people">
      <h2 id="people" class="caption">Who is here · {lobby.total}</h2>
      <OtherPlayers {presence}>
        {#snippet actions(person)}
          <button
            class={['button', { primary: person.status === 'free' }]}
            disabled={person.status !== 'free'}
            aria-label="Challenge {person.name}"
            onclick={() => draft(person, [person])}
          >
            Challenge
          </button>
        {/snippet}
      </OtherPlayers>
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
    <button class="button" onclick={() => (dialog = 'handover')}>
      <Icon name="phone" /> Continue on another device
    </button>
    <a class="button" href={links.sign}><Icon name="gallery" /> Show the address</a>
  </div>

  {#if dialog === 'code'}
    <CodeForm {client} onclose={close} />
  {:else if dialog === 'handover'}
    <Handover {client} onclose={close} />
  {:else if dialog}
    <OfferForm {presence} to={dialog} bind:game onclose={close} />
  {/if}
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
    font-size: clamp(0.875rem, 3vw, 1rem);
  }

  .talk {
    display: flex;
    flex-direction: column;
    gap: 0.75rem;
  }

  @media (min-width: 46rem) {
    .ways {
      grid-template-columns: repeat(4, minmax(0, 1fr));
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
