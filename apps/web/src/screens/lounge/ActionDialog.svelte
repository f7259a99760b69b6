<!-- @component Asks for what an action needs, and runs it. -->
<script lang="ts">
  import type { LobbyAction } from '@crosscade/client';
  import { untrack } from 'svelte';
  import { getArcade } from '../../platform/arcade.ts';
  import { takeFocus } from '../../platform/focus.ts';
  import Dialog from '../../widgets/Dialog.svelte';
  import Waiting from '../../widgets/Waiting.svelte';
  import type { ActionRunner } from './action-runner.svelte.ts';
  import Handover from './Handover.svelte';
  import OfferForm from './lobby/OfferForm.svelte';
  import Prompt from './Prompt.svelte';

  const { runner, action }: { runner: ActionRunner; action: LobbyAction } = $props();
  const { lounge } = getArcade();
  // A form may close after its page has gone, as when a quick match begins at once, and can read no prop by then.
  const { close: onclose } = untrack(() => runner);
</script>

{#if action.asks === 'consent'}
  <Dialog title={action.title} {onclose}>
    <p>{action.about}</p>
    <div class="buttons">
      <button class="button" onclick={() => runner.finish(action.run())}>{action.verb}</button>
      <button class="button primary" onclick={onclose} {@attach takeFocus}>Cancel</button>
    </div>
  </Dialog>
{:else if action.asks === 'text'}
  {const { title, field, submit, initial, about } = $derived(action)}
  <Prompt
    {title}
    label={field}
    action={submit}
    {initial}
    {about}
    send={(text) => runner.counting(action.run(text))}
    {onclose}
  />
{:else if action.asks === 'terms'}
  <OfferForm {action} {onclose} />
{:else if action.asks === 'screen' && lounge?.presence}
  <Handover client={lounge.presence.client} {onclose} />
{:else if action.asks === 'words'}
  {#await import('../../widgets/word-list/ListEditor.svelte') then { default: ListEditor }}
    <ListEditor shared onuse={(list) => runner.upload((onProgress) => action.run(list, onProgress))} {onclose} />
  {:catch}
    <p class="problem" role="alert">The reader of word lists could not be loaded: check your connection, and reload.</p>
  {/await}
{:else if action.asks === 'choice'}
  <Dialog title={action.title} {onclose}>
    {#await action.choices()}
      <Waiting text="One moment…" />
    {:then choices}
      {#if !choices.ok}
        <p class="problem" role="alert">{choices.reason}</p>
      {:else}
        <div class="choices">
          {#each choices.value as choice (choice)}
            <button class="button" onclick={() => runner.start(choice)}><bdi>{choice.label}</bdi></button>
          {:else}
            <p class="dim">{action.none}</p>
          {/each}
        </div>
      {/if}
    {/await}
    <button class="button" onclick={onclose} {@attach takeFocus}>Cancel</button>
  </Dialog>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }

  .choices {
    display: grid;
    gap: 0.5rem;
    max-height: 55dvh;
    margin: -0.375rem;
    padding: 0.375rem;
    overflow-y: auto;
  }

  .choices .button {
    justify-content: start;
    font-weight: 400;
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>
