<script lang="ts">
  import type { Lobby, OpenOffer } from '@crosscade/client';
  import { computerInstead, inviteLink, isInvite, isLoopback, sshInvite } from '@crosscade/client';
  import { getArcade } from '../../../platform/arcade.ts';
  import { takeFocus } from '../../../platform/focus.ts';
  import { links } from '../../../platform/routes.ts';
  import CopyLink from '../../../widgets/CopyLink.svelte';
  import Icon from '../../../widgets/Icon.svelte';
  import QrCode from '../../../widgets/QrCode.svelte';
  import TermsCard from '../../../widgets/TermsCard.svelte';
  import Waiting from '../../../widgets/Waiting.svelte';

  const { open, lobby }: { open: OpenOffer; lobby: Lobby } = $props();
  const { url, house } = $derived(lobby);
  const { offer, title, status, withdraw } = $derived(open);
  const arcade = getArcade();
  const { terms, code, quick } = $derived(offer);
  const invites = $derived(isInvite(offer));
  const link = $derived(inviteLink(url, offer));

  /** The offer stands meanwhile. Without the code for a match on this device, the game's own screen says so. */
  async function playComputer(): Promise<void> {
    const { game } = terms;
    const choices = await computerInstead(arcade.documents, offer);
    const tables = await import('../../../platform/local-tables.ts').catch(() => null);
    if (tables) tables.startLocalMatch(arcade, choices);
    else arcade.router.go(links.setup(game));
  }
</script>

<section
  class={['panel', { invites }]}
  aria-label={title}
  tabindex="-1"
  {@attach !invites && takeFocus}
  {@attach (panel) => panel.scrollIntoView({ block: 'nearest' })}
>
  <div class="stack">
    <Waiting text={status} />
    <TermsCard {terms} />
  </div>
  {#if invites}
    <div class="ticket">
      <QrCode {link} label="QR code of the invite link" />
      <p><span class="caption">Invite code</span> <strong>{code}</strong></p>
    </div>
    <CopyLink
      {link}
      label="Invite link"
      about="Whoever opens this link{isLoopback(url) ? ' on this machine' : ''} plays you, in a browser or a terminal."
    />
    {#if house.ssh}<p class="dim">With nothing installed: <code>{sshInvite(house.ssh, offer)}</code></p>{/if}
  {:else if quick}
    <p class="dim">Play the computer meanwhile, and you are fetched when somebody comes.</p>
  {/if}
  <div class="buttons">
    {#if quick}<button class="button primary" onclick={playComputer}><Icon name="bot" /> Play the computer</button>{/if}
    <button class="button" onclick={withdraw.run}>{withdraw.label}</button>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.875rem 1.5rem;
    border-color: var(--accent);
    outline: none;
    scroll-margin: 1rem;
  }

  .ticket {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    gap: 0.5rem;
    align-items: center;
    text-align: center;
  }

  strong {
    display: block;
    font: 700 1.625rem var(--mono);
    letter-spacing: 0.08em;
    overflow-wrap: anywhere;
  }

  @media (min-width: 40rem) {
    .invites {
      grid-template-columns: minmax(0, 1fr) 12rem;
    }

    .ticket {
      grid-area: 1 / 2 / 4;
      grid-template-columns: minmax(0, 1fr);
      align-content: start;
    }
  }
</style>
