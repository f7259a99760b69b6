<!-- @component The lobby's chat, or with `match` a table's. It fills the height that it is given. -->
<script lang="ts">
  import { chatOpenTo } from '@crosscade/client';
  import { PHRASES } from '@crosscade/core/protocol';
  import { onReconnect } from '../../../platform/reconnecting.svelte.ts';
  import type { Presence } from '../../../platform/tab-session.svelte.ts';
  import ChatLog from './ChatLog.svelte';

  const { presence, match }: { presence: Presence; match?: string } = $props();
  const { client, lobby } = $derived(presence);
  const { mode, why } = $derived(chatOpenTo(lobby));
  let draft = $state('');
  let refusal = $state<string | null>(null);
  let said = $state(0);

  async function say(text: string): Promise<boolean> {
    said++;
    const answer = await client.say(text, match);
    refusal = answer.ok ? null : answer.reason;
    return answer.ok;
  }

  /** The field is cleared at once, so that a second Enter cannot repeat the line. A refused line comes back. */
  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const text = draft;
    draft = '';
    if (text.trim() !== '' && !(await say(text))) draft ||= text;
  }

  /** Gives the keys back to the game, all but this one. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    event.currentTarget.blur();
  }

  onReconnect(() => (refusal = null));
</script>

<div class="chat" data-chat>
  <ChatLog lines={match === undefined ? lobby.chat : lobby.tableChat} me={lobby.me} {said} />
  {#if why}<p class="dim">{why}</p>{/if}
  {#if mode === 'on'}
    <form onsubmit={submit}>
      <input
        class="text-field"
        aria-label="Message"
        placeholder="Say something"
        autocomplete="off"
        enterkeyhint="send"
        dir="auto"
        bind:value={draft}
        oninput={() => (refusal = null)}
        {onkeydown}
      />
      <button class="button">Send</button>
    </form>
  {:else if mode === 'phrases'}
    <div class="phrases" role="group" aria-label="Phrases">
      {#each PHRASES as phrase (phrase)}<button class="button" onclick={() => say(phrase)}>{phrase}</button>{/each}
    </div>
  {/if}
  {#if refusal}<p class="problem" role="alert">{refusal}</p>{/if}
</div>

<style>
  .chat {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.5rem;
  }

  form {
    display: flex;
    gap: 0.5rem;
  }

  /* A phone zooms in on a field with smaller letters. */
  input {
    font: 1rem var(--sans);
  }

  .button {
    padding-inline: 0.625rem;
  }

  p {
    font-size: 0.875rem;
  }

  .phrases {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4375rem 0.3125rem;
  }

  .phrases .button {
    flex: auto;
    min-height: 2.125rem;
    padding-inline: 0.375rem;
    font-size: 0.8125rem;
  }
</style>
