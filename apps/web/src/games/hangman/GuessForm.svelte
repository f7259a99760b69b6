<script lang="ts">
  import type { HangmanIntent } from '@crosscade/client/hangman';
  import { WORD_CHARACTERS } from '@crosscade/core/games/hangman';
  import { takeFocus } from '../../platform/focus.ts';

  interface Props {
    /** "word" or "phrase" */
    what: string;
    /** What a tutorial has typed, in a field that takes nothing else. */
    shown: string | null;
    intend: (intent: HangmanIntent) => void;
  }

  const { what, shown, intend }: Props = $props();
  const id = $props.id();
  let text = $derived(shown ?? '');

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    intend(text.trim() === '' ? { type: 'close' } : { type: 'guess', text });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape' && !document.querySelector('dialog[open]')) intend({ type: 'close' });
  }
</script>

<svelte:window {onkeydown} />

<form {onsubmit} inert={shown !== null}>
  <label class="caption" for={id}>The whole {what}</label>
  <input
    {id}
    class="text-field"
    data-cursor={shown === null ? '' : undefined}
    maxlength={WORD_CHARACTERS}
    dir="auto"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    enterkeyhint="go"
    bind:value={text}
    {@attach shown === null && takeFocus}
  />
  <div class="buttons">
    <button class="button primary">Guess <kbd class="for-keyboards" aria-hidden="true">Enter</kbd></button>
    <button class="button" type="button" onclick={() => intend({ type: 'close' })}>
      Cancel <kbd class="for-keyboards" aria-hidden="true">Esc</kbd>
    </button>
  </div>
</form>

<style>
  form {
    display: grid;
    gap: 0.375rem;
    width: min(100%, 28rem);
    margin: 0 auto;
  }

  input {
    font-size: 1.25rem;
    text-align: center;
  }
</style>
