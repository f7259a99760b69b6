<script lang="ts">
  import type { LoungeClient } from '@crosscade/client';
  import { challengeRules } from '@crosscade/client';
  import type { Result } from '@crosscade/core/kernel';
  import type { Offer } from '@crosscade/core/protocol';
  import { isChatting, takeFocus } from '../../platform/focus.ts';
  import Dialog from '../../widgets/Dialog.svelte';
  import TermsCard from '../../widgets/TermsCard.svelte';

  const { client, challenge }: { client: LoungeClient; challenge: Offer } = $props();
  const { code, from, terms } = $derived(challenge);
  /** The rest of what was being typed, and the Enter after it, must not answer the challenge. */
  const interrupts = isChatting() || document.activeElement?.matches('.text-field:not([readonly])');
  let refusal = $state<string | null>(null);

  async function reply(request: Promise<Result<unknown>>): Promise<void> {
    const answer = await request;
    refusal = answer.ok ? null : answer.reason;
  }

  const decline = (): Promise<void> => reply(client.decline(code));
</script>

<Dialog title="{from.name} challenges you" onclose={decline}>
  <div tabindex="-1" {@attach interrupts && takeFocus}><TermsCard {terms} rules={challengeRules(challenge)} /></div>
  {#if refusal}<p class="problem" role="alert">{refusal}</p>{/if}
  <div class="buttons">
    <button class="button primary" onclick={() => reply(client.accept(code))} {@attach !interrupts && takeFocus}>
      Accept
    </button>
    <button class="button" onclick={decline}>Decline</button>
  </div>
</Dialog>

<style>
  [tabindex] {
    outline: none;
  }
</style>
