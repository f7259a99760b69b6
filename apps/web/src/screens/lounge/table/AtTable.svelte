<!-- @component A game's screen with what the lounge adds to it: the chat, and the way to another device. -->
<script lang="ts">
  import type { SomeTable } from '@crosscade/client';
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { setLoungeExtras } from '../../../games/frame/context.ts';
  import GameScreen from '../../../games/GameScreen.svelte';
  import { getArcade } from '../../../platform/arcade.ts';
  import { linkAfter } from '../../../platform/routes.ts';
  import type { Presence } from '../../../platform/tab-session.svelte.ts';
  import Icon from '../../../widgets/Icon.svelte';
  import Chat from '../chat/Chat.svelte';
  import ChatButton from '../chat/ChatButton.svelte';
  import Handover from '../Handover.svelte';

  const { presence, table }: { presence: Presence; table: SomeTable } = $props();
  const { router } = getArcade();
  /** The side panel is beside the board, and so in sight. */
  const roomy = new MediaQuery('(min-width: 68rem) and (min-height: 40rem)');
  const watching = $derived(table.current.seat === null);
  const chatting = $derived(!watching && table.current.players.length > 1);
  const after = untrack(() => linkAfter(table));
  let moving = $state(false);

  setLoungeExtras({ tools, side });
</script>

{#snippet tools()}
  {#if chatting && !roomy.current}<ChatButton {presence} match={table.id} />{/if}
  {#if watching}<span class="watching caption"><Icon name="eye" /> <span>Watching</span></span>{/if}
{/snippet}

{#snippet side()}
  {#if chatting && roomy.current}
    <div class="chat"><Chat {presence} match={table.id} /></div>
  {/if}
  {#if !watching}
    <button class="button" onclick={() => (moving = true)}><Icon name="phone" /> Continue on another device</button>
  {/if}
{/snippet}

<GameScreen {table} onleave={() => router.replace(after)} />

{#if moving}<Handover client={presence.client} onclose={() => (moving = false)} />{/if}

<style>
  .chat {
    --chat-height: 7rem;
    display: flex;
  }

  .button {
    flex: none;
    gap: 0.25rem;
    padding-inline: 0.375rem;
    font-size: 0.8125rem;
  }

  .watching {
    display: flex;
    gap: 0.375rem;
    align-items: center;
    padding-inline: 0.5rem;
    color: var(--accent);
  }

  @media (max-width: 30rem) {
    .watching span {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
