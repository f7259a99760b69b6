<script lang="ts">
  import { untrack } from 'svelte';
  import { getArcade } from '../../platform/arcade.ts';
  import { links } from '../../platform/routes.ts';
  import type { TabSession } from '../../platform/tab-session.svelte.ts';
  import Message from '../../widgets/Message.svelte';
  import NameForm from '../../widgets/NameForm.svelte';
  import Page from '../../widgets/Page.svelte';
  import Waiting from '../../widgets/Waiting.svelte';
  import Wordmark from '../../widgets/Wordmark.svelte';

  const { lounge, code }: { lounge: TabSession; code: string } = $props();
  const { router } = getArcade();
  const client = $derived(lounge.presence?.client);
  /** Someone trying out their own link in a second tab needs a second name. */
  const mine = $derived(lounge.presence?.lobby.offers.some((offer) => code.startsWith(offer.code)));
  let refusal = $state<string | null>(null);

  async function join(): Promise<void> {
    const answer = await lounge.session.meet(code);
    if (!answer.ok) refusal = answer.reason;
    else if (router.route.screen === 'invite') router.replace(links.table);
  }

  $effect(() => {
    refusal = null;
    if (client) untrack(() => void join());
  });
</script>

<Page title="Invite">
  <div class="marquee"><Wordmark /></div>
  {#if refusal}
    <Message text={refusal}>
      {#if mine}<button class="button primary" onclick={() => client?.hangUp()}>Join as someone else</button>{/if}
      <a class={['button', { primary: !mine }]} href={links.lobby}>Go to the lounge</a>
    </Message>
  {:else}
    <div class="panel stack">
      <h2>You are invited to a match.</h2>
      {#if client}<Waiting text="Taking your seat…" />{:else}<NameForm {lounge} action="Join" />{/if}
    </div>
  {/if}
</Page>

<style>
  .marquee {
    padding: 1rem 0.5rem 0.5rem;
  }

  h2 {
    font-size: 1.25rem;
  }
</style>
