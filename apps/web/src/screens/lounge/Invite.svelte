<script lang="ts">
  import type { Invitation } from '@crosscade/client';
  import { previewInvite } from '@crosscade/client';
  import type { Result } from '@crosscade/core/kernel';
  import { onMount, untrack } from 'svelte';
  import { getArcade } from '../../platform/arcade.ts';
  import { onReconnect } from '../../platform/reconnecting.svelte.ts';
  import { links, linkTo } from '../../platform/routes.ts';
  import type { TabSession } from '../../platform/tab-session.svelte.ts';
  import Message from '../../widgets/Message.svelte';
  import NameForm from '../../widgets/NameForm.svelte';
  import Page from '../../widgets/Page.svelte';
  import Waiting from '../../widgets/Waiting.svelte';
  import Wordmark from '../../widgets/Wordmark.svelte';

  const TIMEOUT = 3_000;

  const { lounge, code }: { lounge: TabSession; code: string } = $props();
  const { router } = getArcade();
  const client = $derived(lounge.presence?.client);
  /** Someone trying out their own link in a second tab needs a second name. */
  const mine = $derived(lounge.presence?.lobby.offers.some((offer) => code.startsWith(offer.code)));
  let refusal = $state<string | null>(null);

  let preview = $state.raw<Result<Invitation> | null>(null);
  /** A used invite still leads its two players back to their match. */
  const tooLate = $derived(preview?.ok === false && !client && !lounge.resuming ? preview.reason : null);
  const problem = $derived(refusal ?? tooLate);

  onMount(async () => {
    const get = async (address: string): Promise<string> =>
      (await fetch(address, { cache: 'no-store', signal: AbortSignal.timeout(TIMEOUT) })).text();
    preview = await previewInvite('./', code, get);
  });

  async function join(): Promise<void> {
    refusal = null;
    const answer = await lounge.session.meet(code);
    const table = lounge.presence?.lobby.table;
    if (!answer.ok) refusal = answer.reason;
    else if (router.route.screen === 'invite') router.replace(table ? linkTo(table) : links.table);
  }

  $effect(() => {
    refusal = null;
    if (client) untrack(() => void join());
  });

  onReconnect(() => refusal && void join());
</script>

<Page title="Invite">
  <div class="marquee"><Wordmark /></div>
  {#if problem}
    <Message text={problem}>
      {#if mine}<button class="button primary" onclick={() => client?.hangUp()}>Join as someone else</button>{/if}
      <a class={['button', { primary: !mine }]} href={links.lobby}>Go to the lounge</a>
    </Message>
  {:else}
    <div class="panel stack">
      {#if preview?.ok}
        <h2>{preview.value.headline}</h2>
        {#if preview.value.rules.length > 0}<p class="dim">{preview.value.rules.join(' · ')}</p>{/if}
      {/if}
      {#if client}<Waiting text="Taking your seat…" />{:else if preview?.ok}<NameForm
          {lounge}
          action="Join"
        />{:else}<Waiting text="Opening the invite…" />{/if}
    </div>
  {/if}
</Page>

<style>
  .marquee {
    padding: 1rem 0.5rem 0.5rem;
  }

  h2 {
    font-size: 1.25rem;
    overflow-wrap: anywhere;
  }
</style>
