<script lang="ts">
  import { isInvite, newSlowMatch, NO_SLOW_MATCHES, openOffer, slowItems, yourMoveLabel } from '@crosscade/client';
  import { getArcade } from '../../../platform/arcade.ts';
  import type { Presence } from '../../../platform/tab-session.svelte.ts';
  import { tickingNow } from '../../../platform/ticking.svelte.ts';
  import { ActionRunner } from '../action-runner.svelte.ts';
  import ActionButtons from '../ActionButtons.svelte';
  import ActionStatus from '../ActionStatus.svelte';
  import OpenOffer from './OpenOffer.svelte';

  const { presence }: { presence: Presence } = $props();
  const { preferences } = getArcade();
  const runner = new ActionRunner();
  const all = $derived(slowItems(presence.client, tickingNow()));
  const invite = $derived(presence.lobby.offers.find((offer) => isInvite(offer) && offer.terms.days));
  const open = $derived(invite && openOffer(presence.client, invite));
  const items = $derived(all.filter(({ id }) => id !== invite?.code));
  const waiting = $derived(yourMoveLabel(presence.lobby));
</script>

{#if open}{#key open.offer.code}<OpenOffer {open} lobby={presence.lobby} />{/key}{/if}

<section class={['panel stack', { waiting }]} aria-label="Slow matches">
  <h2 class="caption">Slow matches{waiting ? ` · ${waiting}` : ''}</h2>
  {#if items.length > 0}
    <ul class="scroll-list spaced">
      {#each items as { id, game, title, status, urgent, actions } (id)}
        <li class={{ urgent }} style:--accent={game && preferences.accentOf(game)}>
          <p><strong><bdi>{title}</bdi></strong><span>{status}</span></p>
          <ActionButtons {runner} {actions} subject={title} primary={urgent} />
        </li>
      {/each}
    </ul>
  {:else}
    <p class="dim">{NO_SLOW_MATCHES}</p>
  {/if}
  <ActionButtons {runner} actions={[newSlowMatch(presence.client)]} />
  <ActionStatus {runner} />
</section>

<style>
  .waiting {
    border-color: var(--accent);
  }

  ul {
    max-height: 50dvh;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: center;
    justify-content: end;
  }

  li p {
    display: grid;
    flex: 1 1 11rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  span {
    color: var(--dim);
    font-size: 0.875rem;
  }

  .urgent span {
    color: var(--accent);
  }
</style>
