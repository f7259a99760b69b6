<!-- @component Takes a word list by paste, from a file or from those kept, shows how it is read, and keeps it. -->
<script lang="ts">
  import type { KeptList, ListChoices } from '@crosscade/client';
  import { forgetList, keepList, keptLists } from '@crosscade/client';
  import type { Draft } from '@crosscade/client/word-list';
  import {
    draftOfKept,
    ENCODINGS,
    keptFrom,
    listFrom,
    MOST_LIST_BYTES,
    openListFile,
    previewOf,
    WRONG_ENCODING,
  } from '@crosscade/client/word-list';
  import type { WordList } from '@crosscade/core/kernel';
  import { printable, refuse } from '@crosscade/core/kernel';
  import { onMount, untrack } from 'svelte';
  import { getArcade } from '../../platform/arcade.ts';
  import { bytesOf } from '../../platform/files.ts';
  import { takeFocus } from '../../platform/focus.ts';
  import Dialog from '../Dialog.svelte';
  import Fields from '../Fields.svelte';
  import FileButton from '../FileButton.svelte';
  import LanguageSelect from './LanguageSelect.svelte';
  import ListPreview from './ListPreview.svelte';
  import Select from './Select.svelte';

  /** A text area with more characters than this makes typing crawl. */
  const MOST_EDITABLE = 100_000;

  interface Props {
    opened?: KeptList;
    /** The list is for everybody in the lounge, so it leaves this device. */
    shared?: boolean;
    /** Takes the words, and the title that they are now kept under. */
    onuse: (list: WordList, keptAs: string) => void;
    onclose: () => void;
  }

  const { opened, shared = false, onuse, onclose }: Props = $props();
  const { documents } = getArcade();
  const id = $props.id();
  const blank: Draft = { text: '', name: untrack(() => (shared ? 'Our words' : 'My words')) };
  let lists = $state.raw<readonly KeptList[]>([]);
  /** The title of the kept list that is being edited. */
  let edited = $state(untrack(() => opened?.title));
  let draft = $state.raw(untrack(() => (opened ? draftOfKept(opened) : blank)));
  /** Apart from the draft, so that typing it does not read a long list again. */
  let title = $state<string | null>(null);
  /** A file that does not tell its encoding. */
  let ambiguous = $state.raw<{ readonly file: File; readonly encoding: string } | null>(null);
  let refusal = $state<string | null>(null);
  /** Why the last choice was not taken. */
  let declined = $state<string | null>(null);
  let busy = false;
  const reading = $derived(
    refusal !== null ? refuse(refusal) : draft.text === '' ? null : previewOf(draft, navigator.language),
  );
  const preview = $derived(reading?.ok ? reading.value : null);

  onMount(async () => void (lists = await keptLists(documents)));

  function start(next: Draft, keptAs?: string): void {
    [draft, edited, title, ambiguous, refusal, declined] = [next, keptAs, null, null, null, null];
  }

  function pickKept(picked: string): void {
    const kept = lists.find((list) => list.title === picked);
    start(kept ? draftOfKept(kept) : blank, kept?.title);
  }

  async function open(file: File, encoding = ''): Promise<void> {
    const bytes = await bytesOf(file, MOST_LIST_BYTES);
    const opening = bytes.ok ? await openListFile(bytes.value, encoding || undefined) : bytes;
    // A line break tells an empty file from no file.
    if (opening.ok)
      start({ ...opening.value, text: opening.value.text || '\n', name: file.name.replace(/\.\w+$/, '') });
    else refusal = opening.reason;
    ambiguous = encoding || (!opening.ok && opening.code === WRONG_ENCODING) ? { file, encoding } : null;
  }

  /** A choice that leaves no words would take the choosers away, and with them the way back. */
  function choose(choices: ListChoices): void {
    const tried = previewOf({ ...draft, choices }, navigator.language);
    declined = tried.ok ? null : tried.reason;
    if (tried.ok) draft = { ...draft, choices };
  }

  function retype(text: string): void {
    // What was settled for one list does not hold for another that is pasted over it.
    const same = text.slice(0, 8) === draft.text.slice(0, 8);
    [draft, refusal, ambiguous] = [{ ...draft, text, choices: same ? draft.choices : {} }, null, null];
  }

  async function use(): Promise<void> {
    if (!preview || busy) return;
    busy = true;
    const titled = { ...preview, title: printable(title?.trim() ?? '') || preview.title };
    const kept = await keepList(documents, keptFrom(draft, titled), edited);
    onuse(listFrom(titled), kept.title);
    busy = false;
  }

  async function forget(kept: string): Promise<void> {
    await forgetList(documents, kept);
    onclose();
  }

  /** The dialog lies within the form that starts a match, which Enter in a field would submit. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement) || event.target.type === 'file') return;
    event.preventDefault();
    void use();
  }
</script>

<Dialog title={shared ? 'Words for the room' : 'My own words'} {onclose}>
  <div class="stack" role="presentation" {onkeydown}>
    {#if lists.length > 0}
      <Select
        label="List"
        value={edited ?? ''}
        options={[['', 'A new list'], ...lists.map((list) => [list.title, list.title] as const)]}
        onpick={pickKept}
      />
    {/if}
    <div class="field">
      {#if draft.text.length <= MOST_EDITABLE}
        <label class="caption" for="{id}-words">Words</label>
        <textarea
          id="{id}-words"
          class="text-field"
          rows="4"
          dir="auto"
          spellcheck="false"
          placeholder="Paste them here: one to a line, with commas between, or from a spreadsheet with a column of clues."
          bind:value={() => draft.text, retype}
          {@attach takeFocus}></textarea>
      {:else}
        <p class="dim">This list is too long to edit here.</p>
        <button class="button" type="button" onclick={() => start(blank)}>Start another</button>
      {/if}
      <FileButton label="Open a word list" onfile={open} />
    </div>
    {#if ambiguous}
      {const { file, encoding } = $derived(ambiguous)}
      <Select
        label="Encoding"
        value={encoding}
        options={[
          ['', 'Choose one…'],
          ...Object.entries(ENCODINGS).map(([label, name]) => [label, `${name} (${label})`] as const),
        ]}
        onpick={(picked) => open(file, picked)}
      />
    {/if}
    <ListPreview {reading} {shared} />
    {#if preview}
      {const { fields, swapped, language } = $derived(preview)}
      {#key declined}<Fields {fields} onpick={choose} />{/key}
      {#if declined}<p class="problem" role="alert">{declined}</p>{/if}
      {#if swapped}<button class="button" type="button" onclick={() => choose(swapped)}>
          Swap words and clues
        </button>{/if}
      <LanguageSelect value={language} onpick={(picked) => choose({ ...draft.choices, language: picked })} />
      <div class="labelled">
        <label class="caption" for="{id}-title">Title</label>
        <input
          id="{id}-title"
          class="text-field"
          dir="auto"
          maxlength="100"
          autocomplete="off"
          bind:value={() => title ?? preview.title, (typed) => (title = typed)}
        />
      </div>
    {/if}
  </div>
  <div class="buttons">
    <button class="button primary" type="button" disabled={!preview} onclick={use}>Use this list</button>
    {#if edited !== undefined}<button class="button" type="button" onclick={() => forget(edited ?? '')}>
        Forget it
      </button>{/if}
    <button class="button" type="button" onclick={onclose}>Cancel</button>
  </div>
</Dialog>

<style>
  .field {
    display: grid;
    gap: 0.375rem;
  }

  .buttons {
    position: sticky;
    bottom: -1rem;
    margin-block: -0.5rem;
    padding-block: 0.5rem;
    background: var(--panel);
  }

  textarea {
    padding-block: 0.5rem;
    font-size: 1rem;
    resize: vertical;
  }
</style>
