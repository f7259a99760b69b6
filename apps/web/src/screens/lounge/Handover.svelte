<!-- @component Makes the link that moves a player, seat and all, to another device. -->
<script lang="ts">
  import type { LoungeClient } from '@crosscade/client';
  import { isLoopback } from '@crosscade/client';
  import { onMount } from 'svelte';
  import { clock } from '../../platform/clock.ts';
  import { onReconnect } from '../../platform/reconnecting.svelte.ts';
  import CopyLink from '../../widgets/CopyLink.svelte';
  import Countdown from '../../widgets/Countdown.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import QrCode from '../../widgets/QrCode.svelte';
  import Waiting from '../../widgets/Waiting.svelte';

  const { client, onclose }: { client: LoungeClient; onclose: () => void } = $props();
  let pass = $state.raw<{ readonly link: string; readonly until: number } | null>(null);
  let refusal = $state<string | null>(null);

  async function ask(): Promise<void> {
    refusal = null;
    const answer = await client.handover();
    if (answer.ok) pass = { link: answer.value.link, until: clock.now() + answer.value.life };
    else refusal = answer.reason;
  }

  function expire(): void {
    [pass, refusal] = [null, 'The link has expired: make a new one.'];
  }

  onMount(ask);

  $effect(() => (pass ? clock.after(pass.until - clock.now(), expire) : undefined));

  onReconnect(() => refusal && void ask());
</script>

<Dialog title="Continue on another device" {onclose}>
  {#if pass}
    <div class="pass">
      <QrCode link={pass.link} label="QR code of the link to your place" />
      <div class="words">
        <p>Whoever opens this takes your place, so keep it to yourself.</p>
        <div class="life">
          <span class="dim">It works once, for</span>
          <Countdown until={pass.until} label="Time left" />
        </div>
      </div>
    </div>
    <CopyLink
      link={pass.link}
      label="Link to your place"
      about="Open it {isLoopback(pass.link) ? 'on this machine ' : ''}in a browser, or with “crosscade join”."
    />
  {:else if refusal}
    <p class="problem" role="alert">{refusal}</p>
    <button class="button primary" onclick={ask}>Make a new link</button>
  {:else}
    <Waiting text="Making your link…" />
  {/if}
  <button class="button" onclick={onclose}>Stay here</button>
</Dialog>

<style>
  .pass {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    gap: 1rem;
    align-items: center;
  }

  .words {
    display: grid;
    gap: 0.5rem;
    font-size: clamp(0.875rem, 3vw, 1rem);
  }

  .life {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 0.5rem;
    align-items: center;
  }
</style>
