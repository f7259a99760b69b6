<script lang="ts">
  import { ENGLISH_ONLY } from '@crosscade/client/hangman';
  import { CLUE_CHARACTERS, WORD_CHARACTERS } from '@crosscade/core/games/hangman';
  import type { Result } from '@crosscade/core/kernel';
  import { takeFocus } from '../../platform/focus.ts';
  import LanguageSelect from '../../widgets/word-list/LanguageSelect.svelte';

  interface Props {
    takesClue: boolean;
    /** The language that a word gets if none is picked. */
    languageOf: (word: string) => Result<string>;
    onset: (word: string, clue: string | null, language?: string) => void;
  }

  const { takesClue, languageOf, onset }: Props = $props();
  const id = $props.id();
  // Only in a password field does a phone's keyboard neither suggest nor learn. It may offer one script there, hence Show.
  let word = $state('');
  let clue = $state('');
  let masked = $state(true);
  let language = $state<string>();
  const guessed = $derived(languageOf(word || 'a'));

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    onset(word, clue.trim() === '' ? null : clue, language);
  }
</script>

<form class="panel" {onsubmit}>
  <label class="caption" for="{id}-word">Secret word</label>
  <div class="secret">
    <input
      id="{id}-word"
      class="text-field"
      type={masked ? 'password' : 'text'}
      data-cursor
      dir="auto"
      autocomplete="off"
      autocapitalize="off"
      autocorrect="off"
      spellcheck="false"
      aria-describedby="{id}-limits"
      bind:value={word}
      {@attach takeFocus}
    />
    <button class="button" type="button" onclick={() => (masked = !masked)}>{masked ? 'Show' : 'Hide'}</button>
  </div>
  <p id="{id}-limits" class="dim">
    A word or a phrase of up to {WORD_CHARACTERS} characters{takesClue ? ', in any language.' : `. ${ENGLISH_ONLY}`}
  </p>
  {#if takesClue}
    <label class="caption" for="{id}-clue">Clue (optional)</label>
    <input
      id="{id}-clue"
      class="text-field"
      maxlength={CLUE_CHARACTERS}
      autocomplete="off"
      dir="auto"
      bind:value={clue}
    />
    <LanguageSelect value={language ?? (guessed.ok ? guessed.value : 'en')} onpick={(picked) => (language = picked)} />
  {/if}
  <button class="button primary">Set the word <kbd class="for-keyboards" aria-hidden="true">Enter</kbd></button>
</form>

<style>
  form {
    display: grid;
    gap: 0.5rem;
    max-width: 32rem;
    margin: 0 auto 0.625rem;
  }

  .secret {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 5rem;
    gap: 0.5rem;
  }

  p {
    margin-bottom: 0.5rem;
    font-size: 0.875rem;
  }

  .primary {
    margin-top: 0.75rem;
  }
</style>
