<script lang="ts">
  import type { IncomingChallenge } from '@crosscade/client';
  import type { Result } from '@crosscade/core/kernel';
  import { isChatting, takeFocus } from '../../platform/focus.ts';
  import { onReconnect } from '../../platform/reconnecting.svelte.ts';
  import { settleFirst } from '../../platform/second-press.ts';
  import Dialog from '../../widgets/Dialog.svelte';
  import TermsCard from '../../widgets/TermsCard.svelte';

  const { challenge }: { challenge: IncomingChallenge } = $props();
  const { from, terms } = $derived(challenge.offer);
  /** The rest of what was being typed, and the Enter after it, must not answer the challenge. */
  const interrupts = isChatting() || document.activeElement?.matches('.text-field:not([readonly])');
  let refusal = $state<string | null>(null);

  async function reply(request: Promise<Result<unknown>>): Promise<void> {
    const answer = await request;
    refusal = answer.ok ? null : answer.reason;
  }

  const decline = (): Promise<void> => reply(challenge.decline.run());

  onReconnect(() => (refusal = null));
</script>

<Dialog title="{from.name} challenges you" onclose={decline}>
  <div tabindex="-1" {@attach interrupts && takeFocus}><TermsCard {terms} rules={challenge.rules} /></div>
  {#if refusal}<p class="problem" role="alert">{refusal}</p>{/if}
  <div class="buttons" data-situation={challenge.offer.code} {@attach settleFirst}>
    <button class="button primary" onclick={() => reply(challenge.accept.run())} {@attach !interrupts && takeFocus}>
      {challenge.accept.label}
    </button>
    <button class="button" onclick={decline}>{challenge.decline.label}</button>
  </div>
</Dialog>

<style>
  [tabindex] {
    outline: none;
  }
</style>
