<!-- @component Brings one of the player's own word lists into a match. Which one was in use is remembered. -->
<script lang="ts">
  import type { KeptList } from '@crosscade/client';
  import { keptLists, markInUse } from '@crosscade/client';
  import { withWordsFrom } from '@crosscade/client/hangman';
  import type { WordList } from '@crosscade/core/kernel';
  import { onMount } from 'svelte';
  import { getArcade } from '../../platform/arcade.ts';
  import { randomSeed } from '../../platform/random.ts';
  import Icon from '../../widgets/Icon.svelte';
  import type { FormRowProps } from '../web-game.ts';

  const UNLOADED = 'The reader of word lists could not be loaded: check your connection, and reload.';

  const { terms, seed, onchange }: FormRowProps<'hangman'> = $props();
  const { documents } = getArcade();
  let lists = $state.raw<readonly KeptList[] | null>(null);
  /** The title that the last list used is kept under. */
  let last = $state<string | null>(null);
  const inUse = $derived(terms.options.list ? last : null);
  let editing = $state(false);
  let refusal = $state<string | null>(null);

  function deal(list: WordList, keptAs: string): void {
    last = keptAs;
    onchange(withWordsFrom(terms, list, seed ?? randomSeed()));
  }

  async function use(list: KeptList): Promise<void> {
    const reader = await import('@crosscade/client/word-list').catch(() => null);
    // Another opponent may have been picked while the reader loaded.
    if (terms.options.players !== 1) return;
    const read = reader?.previewOf(reader.draftOfKept(list), navigator.language);
    refusal = read ? (read.ok ? null : read.reason) : UNLOADED;
    if (read?.ok) deal(read.value, list.title);
  }

  async function close(): Promise<void> {
    [editing, refusal] = [false, null];
    lists = await keptLists(documents);
    if (inUse !== null && !lists.some(({ title }) => title === inUse))
      onchange({ ...terms, options: { ...terms.options, theme: 'any', list: null } });
  }

  onMount(async () => {
    const kept = await keptLists(documents);
    const used = kept.find((list) => list.inUse);
    if (used) await use(used);
    lists = kept;
  });

  $effect(() => {
    if (lists) void markInUse(documents, inUse);
  });
</script>

<div class="labelled">
  <span class="caption">My lists</span>
  <div class="buttons">
    {#each lists ?? [] as list (list.title)}
      {#if list.title !== inUse}
        <button class="button" type="button" onclick={() => use(list)}>
          <span class="clipped">Use “<bdi>{list.title}</bdi>”</span>
        </button>
      {/if}
    {/each}
    <button class="button" type="button" onclick={() => (editing = true)}>
      <Icon name="file" />
      <span class="clipped">
        {inUse !== null ? `Edit “${inUse}”` : lists?.length ? 'Add or edit' : 'Use my own words'}
      </span>
    </button>
  </div>
</div>
{#if refusal}<p class="problem" role="alert">{refusal}</p>{/if}
{#if editing}
  {#await import('../../widgets/word-list/ListEditor.svelte') then { default: ListEditor }}
    <ListEditor
      opened={lists?.find(({ title }) => title === inUse)}
      onuse={(list, keptAs) => (deal(list, keptAs), close())}
      onclose={close}
    />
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
