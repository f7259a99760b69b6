<!-- @component Brings the player's own word list into a match. The list, and whether it was in use, are remembered. -->
<script lang="ts">
  import type { KeptList } from '@crosscade/client';
  import { keepList, loadKeptList } from '@crosscade/client';
  import { withWordsFrom } from '@crosscade/client/hangman';
  import type { WordList } from '@crosscade/core/kernel';
  import { onMount } from 'svelte';
  import { getArcade } from '../../platform/arcade.ts';
  import { randomSeed } from '../../platform/chance.ts';
  import Icon from '../../widgets/Icon.svelte';
  import type { FormRowProps } from '../web-game.ts';

  const UNLOADED = 'The reader of word lists could not be loaded: check your connection, and reload.';

  const { terms, seed, onchange }: FormRowProps<'hangman'> = $props();
  const { documents } = getArcade();
  const inUse = $derived(terms.options.list !== null);
  let kept = $state.raw<KeptList | null>(null);
  let editing = $state(false);
  let refusal = $state<string | null>(null);

  function keep(list: KeptList | null): void {
    kept = list;
    void keepList(documents, list);
  }

  const deal = (list: WordList): void => onchange(withWordsFrom(terms, list, seed ?? randomSeed()));

  async function use(list: KeptList): Promise<void> {
    const reader = await import('@crosscade/client/word-list').catch(() => null);
    // Another opponent may have been picked while the reader loaded.
    if (terms.options.players !== 1) return;
    const read = reader?.readWordList(list.text);
    refusal = read ? (read.ok ? null : read.reason) : UNLOADED;
    if (read?.ok) deal({ title: list.title, words: read.value.words });
    kept = list;
  }

  function take(list: WordList, text: string): void {
    [editing, refusal] = [false, null];
    deal(list);
    keep({ title: list.title, text, inUse: true });
  }

  function forget(): void {
    [editing, refusal] = [false, null];
    keep(null);
    if (inUse) onchange({ ...terms, options: { ...terms.options, theme: 'any', list: null } });
  }

  onMount(async () => {
    const last = await loadKeptList(documents);
    if (last?.inUse) await use(last);
    else kept = last;
  });

  $effect(() => {
    if (kept && (kept.inUse ?? false) !== inUse) keep({ ...kept, inUse });
  });
</script>

<div class="labelled">
  <span class="caption">My list</span>
  <div class="buttons">
    {#if kept && !inUse}
      <button class="button" type="button" onclick={() => kept && use(kept)}>
        <span class="clipped">Use “{kept.title}”</span>
      </button>
    {/if}
    <button class="button" type="button" onclick={() => (editing = true)}>
      <Icon name="file" />
      <span class="clipped">{!kept ? 'Use my own words' : inUse ? `Edit “${kept.title}”` : 'Edit'}</span>
    </button>
  </div>
</div>
{#if refusal}<p class="problem" role="alert">{refusal}</p>{/if}
{#if editing}
  {#await import('../../widgets/word-list/ListEditor.svelte') then { default: ListEditor }}
    <ListEditor {kept} onuse={take} onforget={forget} onclose={() => (editing = false)} />
  {:catch}
    <p class="problem" role="alert">{UNLOADED}</p>
  {/await}
{/if}

<style>
  .button {
    max-width: 100%;
    font-size: 0.875rem;
  }
</style>
