<script lang="ts">
  import { untrack } from 'svelte';
  import { takeFocus } from '../platform/focus.ts';
  import type { TabSession } from '../platform/tab-session.svelte.ts';
  import Waiting from './Waiting.svelte';

  interface Props {
    lounge: TabSession;
    action: string;
    /** From the host link. */
    hostKey?: string;
    focused?: boolean;
    onentered?: () => void;
  }

  const { lounge, action, hostKey, focused = true, onentered }: Props = $props();
  const id = $props.id();
  const { wait, entering, needsPassword } = $derived(lounge.state);
  const { problem } = $derived(lounge);
  let name = $state(untrack(() => lounge.name) ?? '');
  let password = $state('');

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await lounge.enter(name, { key: hostKey, password: password || undefined });
    // A player who still holds a seat is on the way back to it.
    if (lounge.presence?.lobby.table === null) onentered?.();
  }
</script>

{#if wait}
  <div class="stack" role="status">
    <Waiting text={wait.reason} />
    <button class="button" onclick={wait.giveUp}>Stop waiting</button>
  </div>
{:else if lounge.resuming}
  <Waiting text="Connecting to the lounge…" />
{:else}
  <form class={{ locked: needsPassword }} onsubmit={submit} aria-busy={entering}>
    <label class="caption" for={id}>Name</label>
    <input
      {id}
      class="text-field"
      autocomplete="nickname"
      spellcheck="false"
      enterkeyhint="go"
      aria-describedby={problem && `${id}-refusal`}
      bind:value={name}
      oninput={() => lounge.prepare()}
      onfocus={({ currentTarget }) => currentTarget.select()}
      {@attach focused && takeFocus}
    />
    {#if needsPassword}
      <label class="caption" for="{id}-password">Password</label>
      <input
        id="{id}-password"
        class="text-field"
        type="password"
        autocomplete="current-password"
        enterkeyhint="go"
        bind:value={password}
        {@attach takeFocus}
      />
    {/if}
    <button class="button primary">{problem?.why === 'later' ? 'Try again' : action}</button>
    {#if problem}<p id="{id}-refusal" class="problem" role="alert">{problem.reason}</p>{/if}
  </form>
{/if}

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.375rem 0.5rem;
  }

  .locked {
    grid-template-columns: minmax(0, 1fr);
  }

  label,
  p {
    grid-column: 1 / -1;
    overflow-wrap: anywhere;
  }
</style>
