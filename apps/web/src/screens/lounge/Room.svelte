<script lang="ts">
  import type { Terms } from '@crosscade/core/client';
  import { myOffer } from '@crosscade/core/client';
  import type { Result } from '@crosscade/core/kernel';
  import type { Person } from '@crosscade/core/protocol';
  import { getArcade } from '../../platform/arcade.ts';
  import type { Presence } from '../../platform/lounge-visit.svelte.ts';
  import { links } from '../../platform/routes.ts';
  import Icon from '../../widgets/Icon.svelte';
  import MatchLink from '../../widgets/MatchLink.svelte';
  import Waiting from '../../widgets/Waiting.svelte';
  import OfferForm from './OfferForm.svelte';
  import OpenOffer from './OpenOffer.svelte';
  import People from './People.svelte';

  const { presence }: { presence: Presence } = $props();
  const { announcer } = getArcade();
  const { client, lobby } = $derived(presence);
  const offer = $derived(myOffer(lobby));
  const notice = $derived(lobby.notice);
  /** An offer to nobody in particular is an invite. */
  let drafting = $state.raw<{ readonly to: Person | null } | null>(null);

  $effect(() => {
    const watched = client;
    watched.watchLobby(true);
    return () => watched.watchLobby(false);
  });

  $effect(() => {
    if (notice) announcer.say(notice);
  });

  const send = (terms: Terms): Promise<Result<void>> =>
    drafting?.to ? client.challenge(drafting.to.id, terms) : client.invite(terms);
</script>

<div class="me">
  <p class="dim">You are here as <strong>{lobby.me.name}</strong>.</p>
  <button onclick={() => client.close()}>Change name</button>
</div>

{#if lobby.connection === 'reconnecting'}
  <div class="panel news"><Waiting text="The connection to the lounge is lost. Reconnecting…" /></div>
{:else if notice}
  <p class="panel news">{notice}</p>
{/if}

{#if lobby.table}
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

<section class="panel stack" aria-labelledby="people">
  <h2 id="people" class="caption">Who is here</h2>
  <People {lobby} onchallenge={(to) => (drafting = { to })} />
  <button class="button" onclick={() => (drafting = { to: null })}><Icon name="link" /> Invite by link</button>
</section>

{#if drafting}<OfferForm to={drafting.to} {send} onclose={() => (drafting = null)} />{/if}

<style>
  .me {
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: space-between;
    padding: 0 0.25rem;
    overflow-wrap: anywhere;
  }

  .me button {
    flex: none;
    min-height: 2rem;
    color: var(--dim);
    text-decoration: underline;
  }

  strong {
    color: var(--ink);
  }

  .news {
    padding-block: 0.75rem;
    border-color: var(--accent);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
</style>
