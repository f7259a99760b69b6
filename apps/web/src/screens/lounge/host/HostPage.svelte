<!-- @component The host's controls. -->
<script lang="ts">
  import { BACK_TO_LOBBY, GO_TO_LOBBY, links } from '../../../platform/routes.ts';
  import type { Presence } from '../../../platform/tab-session.svelte.ts';
  import Icon from '../../../widgets/Icon.svelte';
  import Message from '../../../widgets/Message.svelte';
  import Page from '../../../widgets/Page.svelte';
  import News from '../News.svelte';
  import HouseRules from './HouseRules.svelte';
  import Knocks from './Knocks.svelte';
  import Moderation from './Moderation.svelte';

  const { presence }: { presence: Presence } = $props();
  const { lobby } = $derived(presence);
</script>

<Page title="Host" back={BACK_TO_LOBBY}>
  {#if lobby.me.host}
    <News {lobby} />
    <div class="buttons">
      <a class="button primary" href={links.sign}><Icon name="gallery" /> Show the address</a>
      <a class="button" href={links.lobby}>Go to the lounge</a>
    </div>
    <Knocks {presence} />
    <HouseRules {presence} />
    <Moderation {presence} />
  {:else}
    <Message
      text="These controls are the host's: open the link that “crosscade host-link” prints."
      next={GO_TO_LOBBY}
    />
  {/if}
</Page>
