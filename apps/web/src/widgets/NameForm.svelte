<script lang="ts">
  import { untrack } from 'svelte';
  import { takeFocus } from '../platform/focus.ts';
  import type { LoungeVisit } from '../platform/lounge-visit.svelte.ts';
  import Waiting from './Waiting.svelte';

  const { lounge, action, onentered }: { lounge: LoungeVisit; action: string; onentered?: () => void } = $props();
  const id = $props.id();
  let name = $state(untrack(() => lounge.name) ?? '');

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await lounge.enter(name);
    // A player who still holds a seat is on the way back to it.
    if (lounge.presence?.lobby.table === null) onentered?.();
  }
</script>

{#if lounge.resuming}
  <Waiting text="Connecting to the lounge…" />
{:else}
  <form onsubmit={submit} aria-busy={lounge.entering}>
    <label class="caption" for={id}>Name</label>
    <input
      {id}
      class="text-field"
      autocomplete="nickname"
      spellcheck="false"
      enterkeyhint="go"
      aria-describedby={lounge.refusal && `${id}-refusal`}
      bind:value={name}
      onfocus={({ currentTarget }) => currentTarget.select()}
      {@attach takeFocus}
    />
    <button class="button primary">{action}</button>
    {#if lounge.refusal}<p id="{id}-refusal" class="problem" role="alert">{lounge.refusal}</p>{/if}
  </form>
{/if}

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.375rem 0.5rem;
  }

  label,
  p {
    grid-column: 1 / -1;
    overflow-wrap: anywhere;
  }
</style>
