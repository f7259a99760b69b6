<!-- @component Takes a word list by paste or from a file, and shows how it is read. -->
<script lang="ts">
  import type { KeptList } from '@crosscade/client';
  import { MOST_LIST_BYTES, readWordList } from '@crosscade/client/word-list';
  import type { Result, WordList } from '@crosscade/core/kernel';
  import { decodeText, printable, refuse } from '@crosscade/core/kernel';
  import { untrack } from 'svelte';
  import { takeFocus } from '../../platform/focus.ts';
  import { bytesOf } from '../../platform/upload.ts';
  import Dialog from '../Dialog.svelte';
  import FileButton from '../FileButton.svelte';
  import Reading from './Reading.svelte';

  /** A text area with more characters than this makes typing crawl. */
  const MOST_EDITABLE = 100_000;

  interface Props {
    kept: KeptList | null;
    /** The list is for everybody in the lounge, so it leaves this device. */
    shared?: boolean;
    /** Takes the words, and the text that they were read from. */
    onuse: (list: WordList, text: string) => void;
    onforget?: () => void;
    onclose: () => void;
  }

  const { kept, shared = false, onuse, onforget, onclose }: Props = $props();
  const id = $props.id();
  const untitled = $derived(shared ? 'Our words' : 'My words');
  let title = $state(untrack(() => kept?.title ?? untitled));
  let text = $state(untrack(() => kept?.text ?? ''));
  let refusal = $state<string | null>(null);
  const reading = $derived(refusal !== null ? refuse(refusal) : text === '' ? null : readWordList(text));

  function textOf(bytes: Uint8Array): Result<string> {
    const read = bytes.length === 0 || bytes.length > MOST_LIST_BYTES ? readWordList(bytes) : null;
    return read?.ok === false ? read : decodeText(bytes);
  }

  async function open(file: File): Promise<void> {
    const bytes = await bytesOf(file, MOST_LIST_BYTES);
    const decoded = bytes.ok ? textOf(bytes.value) : bytes;
    refusal = decoded.ok ? null : decoded.reason;
    if (decoded.ok) [title, text] = [file.name.replace(/\.\w+$/, ''), decoded.value];
  }

  function use(): void {
    if (reading?.ok) onuse({ title: printable(title.trim()) || untitled, words: reading.value.words }, text);
  }

  /** The dialog lies within the form that starts a match, which Enter in a field would submit. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    use();
  }
</script>

<Dialog title={shared ? 'Words for the room' : 'My own words'} {onclose}>
  <div class="field">
    {#if text.length <= MOST_EDITABLE}
      <label class="caption" for="{id}-words">Words</label>
      <textarea
        id="{id}-words"
        class="text-field"
        rows="5"
        spellcheck="false"
        placeholder="Paste them here: one to a line, with commas between, or from a spreadsheet with a column of clues."
        bind:value={text}
        oninput={() => (refusal = null)}
        {@attach takeFocus}></textarea>
    {:else}
      <p class="dim">This list is too long to edit here.</p>
      <button class="button" type="button" onclick={() => (text = '')}>Start another</button>
    {/if}
    <FileButton label="Open a word list" onfile={open} />
  </div>
  <div class="field">
    <label class="caption" for="{id}-title">Title, shown as the theme</label>
    <input id="{id}-title" class="text-field" maxlength="100" autocomplete="off" bind:value={title} {onkeydown} />
  </div>
  <Reading {reading} {shared} />
  <div class="buttons">
    <button class="button primary" type="button" disabled={!reading?.ok} onclick={use}>Use this list</button>
    {#if kept}<button class="button" type="button" onclick={onforget}>Forget it</button>{/if}
    <button class="button" type="button" onclick={onclose}>Cancel</button>
  </div>
</Dialog>

<style>
  .field {
    display: grid;
    gap: 0.375rem;
  }

  textarea {
    padding-block: 0.5rem;
    color: inherit;
    font-size: 1rem;
    resize: vertical;
  }
</style>
