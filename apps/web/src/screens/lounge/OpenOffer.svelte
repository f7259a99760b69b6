<script lang="ts">
  import { inviteLink } from '@crosscade/core/client';
  import type { Offer } from '@crosscade/core/protocol';
  import { takeFocus } from '../../platform/focus.ts';
  import CopyLink from '../../widgets/CopyLink.svelte';
  import TermsCard from '../../widgets/TermsCard.svelte';
  import Waiting from '../../widgets/Waiting.svelte';

  const { offer, url, onwithdraw }: { offer: Offer; url: string; onwithdraw: () => void } = $props();
  const { to, terms, code } = $derived(offer);
</script>

<section class="panel stack" aria-label={to ? 'Your challenge' : 'Your invite'} tabindex="-1" {@attach to && takeFocus}>
  <Waiting text={to ? `Waiting for ${to.name} to answer.` : 'Waiting for someone to open your link.'} />
  <TermsCard {terms} />
  {#if !to}<CopyLink link={inviteLink(url, code)} />{/if}
  <button class="button" onclick={onwithdraw}>Withdraw</button>
</section>

<style>
  section {
    border-color: var(--accent);
    outline: none;
  }
</style>
