<!-- @component A table's chat on a small screen: a button that counts what is unread, and opens it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { getArcade } from '../../../platform/arcade.ts';
  import type { Presence } from '../../../platform/tab-session.svelte.ts';
  import Dialog from '../../../widgets/Dialog.svelte';
  import Icon from '../../../widgets/Icon.svelte';
  import Toast from '../Toast.svelte';
  import Chat from './Chat.svelte';

  const { presence, match }: { presence: Presence; match: string } = $props();
  const { announcer } = getArcade();
  const { tableChat, me } = $derived(presence.lobby);
  const theirs = $derived(tableChat.filter(({ from }) => from.id !== me.id));
  const lastDate = $derived(theirs.at(-1)?.date ?? 0);
  /** By date, since a resume brings the same lines anew. */
  let readUpTo = $state(untrack(() => lastDate));
  let open = $state(false);
  const unread = $derived(open ? [] : theirs.filter(({ date }) => date > readUpTo));
  const news = $derived(unread.at(-1));

  function close(): void {
    [open, readUpTo] = [false, lastDate];
  }

  $effect(() => {
    if (lastDate > 0) untrack(() => news && announcer.say(`${news.from.name} says: ${news.text}`));
  });
</script>

<button
  class="tool"
  aria-label={news ? `Chat, ${unread.length} unread` : 'Chat'}
  title="Chat"
  onclick={() => (open = true)}
>
  <Icon name="chat" />
  {#if news}<b>{unread.length}</b>{/if}
</button>

{#key lastDate}
  {#if news}
    <Toast><bdi class="clipped">{news.text}</bdi></Toast>
  {/if}
{/key}

{#if open}
  <Dialog title="Chat" onclose={close}>
    <div class="chat"><Chat {presence} {match} /></div>
    <button class="button primary" onclick={close}>Back to the game</button>
  </Dialog>
{/if}

<style>
  .tool {
    position: relative;
  }

  bdi {
    display: block;
    max-width: calc(100vw - 14.75rem);
  }

  .chat {
    --chat-height: min(14rem, 34dvh);
  }

  b {
    position: absolute;
    top: 0;
    right: 0;
    min-width: 1.125rem;
    padding-inline: 0.25rem;
    border-radius: 1rem;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.75rem;
    line-height: 1.125rem;
  }
</style>
