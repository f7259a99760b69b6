<!-- @component What the host settles for the whole room. -->
<script lang="ts">
  import { countedInGroups, houseRules, offerWords, PASSWORD_RULE, WORD_LIST_RULE } from '@crosscade/core/client';
  import type { WordList } from '@crosscade/core/kernel';
  import type { Order } from '@crosscade/core/protocol';
  import type { Presence } from '../../../platform/lounge-visit.svelte.ts';
  import Fields from '../../../widgets/Fields.svelte';
  import Prompt from '../Prompt.svelte';

  const { presence }: { presence: Presence } = $props();
  const { client } = $derived(presence);
  const { house } = $derived(presence.lobby);
  let dialog = $state<'words' | 'password' | null>(null);
  let refusal = $state<string | null>(null);
  /** The share of a word list that has been sent, while one is on its way. */
  let sent = $state<number | null>(null);
  const close = (): void => void (dialog = null);

  async function give(order: Order): Promise<void> {
    const answer = await client.order(order);
    refusal = answer.ok ? null : answer.reason;
  }

  async function offer(list: WordList): Promise<void> {
    [dialog, sent] = [null, 0];
    const answer = await offerWords(client, list, (share) => (sent = share));
    [sent, refusal] = [null, answer.ok ? null : answer.reason];
  }
</script>

<section class="panel stack" aria-labelledby="rules">
  <h2 id="rules" class="caption">House rules</h2>
  <!-- A refused choice must not stay checked. -->
  {#key refusal}<Fields fields={houseRules(house)} onpick={give} />{/key}
  <div class="labelled">
    <span class="caption">{WORD_LIST_RULE.label}</span>
    <p role="status">
      {#if sent !== null}Sending… {Math.round(sent * 100)}%
      {:else if house.list}“<bdi>{house.list.title}</bdi>” is on offer: {countedInGroups(house.list.count, 'word')}.
      {:else}{WORD_LIST_RULE.none}{/if}
    </p>
    <div class="buttons">
      <button class="button" onclick={() => sent === null && (dialog = 'words')}>Offer a word list</button>
      {#if house.list}<button class="button" onclick={() => give({ act: 'no-words' })}>Withdraw the list</button>{/if}
    </div>
  </div>
  <div class="labelled">
    <span class="caption">{PASSWORD_RULE.label}</span>
    <p role="status">{PASSWORD_RULE.stated(house)}</p>
    <div class="buttons">
      <button class="button" onclick={() => (dialog = 'password')}>
        {house.locked ? 'Change the password' : 'Set a password'}
      </button>
      {#if house.locked}
        <button class="button" onclick={() => give({ act: 'password', password: null })}>Drop the password</button>
      {/if}
    </div>
  </div>
  {#if refusal}<p class="problem" role="alert">{refusal}</p>{/if}
</section>

{#if dialog === 'password'}
  <Prompt
    title={PASSWORD_RULE.title}
    label={PASSWORD_RULE.label}
    action="Set it"
    about={PASSWORD_RULE.about}
    send={(password) => client.order({ act: 'password', password })}
    onclose={close}
  />
{:else if dialog === 'words'}
  {#await import('../../../widgets/word-list/ListEditor.svelte') then { default: ListEditor }}
    <ListEditor kept={null} shared onuse={offer} onclose={close} />
  {:catch}
    <p class="problem" role="alert">The reader of word lists could not be loaded: check your connection, and reload.</p>
  {/await}
{/if}

<style>
  .labelled {
    row-gap: 0.375rem;
    align-items: baseline;
    overflow-wrap: anywhere;
  }

  .buttons {
    grid-column: 2;
    font-size: 0.875rem;
  }
</style>
