<script lang="ts">
  import type { HangmanIntent } from '@crosscade/client/hangman';
  import {
    displayOf,
    isTyping,
    languageToSet,
    LATE_GUESS,
    presenter,
    roleOf,
    takesClue,
    wordOrPhrase,
  } from '@crosscade/client/hangman';
  import { getArcade } from '../../platform/arcade.ts';
  import Curtain from '../frame/Curtain.svelte';
  import MatchFrame from '../frame/MatchFrame.svelte';
  import type { ScreenProps } from '../frame/use-controller.ts';
  import { useController } from '../frame/use-controller.ts';
  import Drawing from './Drawing.svelte';
  import GuessForm from './GuessForm.svelte';
  import Keyboard from './Keyboard.svelte';
  import Notes from './Notes.svelte';
  import SecretForm from './SecretForm.svelte';
  import Word from './Word.svelte';

  /** The characters that fit beside a drawing of full size, on a phone. */
  const SHORT_CLUE = 60;

  const { table, onleave }: ScreenProps<'hangman'> = $props();
  const arcade = getArcade();
  const { lounge } = $derived(arcade);
  const controller = useController(() => table, presenter);
  const scene = $derived($controller);
  const { snapshot, ui } = $derived(scene);
  const { view, ending, playback } = $derived(snapshot);
  const display = $derived(displayOf(view));
  const role = $derived(roleOf(snapshot));
  const intend = (intent: HangmanIntent): void => controller.intend(intent);
  let lastLetterAt = -Infinity;

  /** A letter that follows the last guess closely is one guess too many, and not "R" for another round. */
  function onkeydowncapture(event: KeyboardEvent): void {
    const inField = event.target instanceof Element && event.target.matches('input, textarea');
    if (!/^\p{L}$/u.test(event.key) || event.ctrlKey || event.metaKey || inField || playback) return;
    if (ending === null) lastLetterAt = event.timeStamp;
    else if (event.timeStamp - lastLetterAt < LATE_GUESS) event.preventDefault();
  }
</script>

<svelte:window {onkeydowncapture} />

<MatchFrame {controller} {onleave} typing={isTyping(scene)}>
  {#if snapshot.curtain}
    <div class="drawn"><Curtain /></div>
  {:else if role === 'setting'}
    <SecretForm
      takesClue={takesClue(snapshot)}
      languageOf={(word) => languageToSet(scene, word)}
      onset={(word, clue, language) => intend({ type: 'set', word, clue, language })}
    />
  {:else}
    {#key snapshot.round}
      <div class={['panel slate', { wordy: (view.clue?.length ?? 0) > SHORT_CLUE }]}>
        <div class="drawing">
          <Drawing
            drawing={(lounge?.underHouseRules(scene.settings) ?? scene.settings).drawing}
            misses={display.misses}
            saved={display.saved}
          />
        </div>
        <div class="notes"><Notes {view} {display} /></div>
        <div class="word"><Word {display} lang={view.language} over={ending !== null} /></div>
        <div class="keys">
          {#if ui.field === 'guess' && role === 'guessing'}
            <GuessForm what={wordOrPhrase(view)} shown={playback ? ui.guess : null} {intend} />
          {:else}
            <Keyboard
              keys={display.keys}
              rightToLeft={display.rightToLeft}
              live={role === 'guessing' && !playback}
              onguess={(text) => intend({ type: 'guess', text })}
            />
          {/if}
        </div>
      </div>
    {/key}
  {/if}
</MatchFrame>

<style>
  .drawn {
    max-width: 52rem;
    height: min(var(--room), 30rem);
    margin: 0 auto;
  }

  /* The drawing takes whatever height the word and the keys leave. */
  .slate {
    display: grid;
    grid-template:
      'drawing notes' minmax(5rem, 1fr)
      'word word' auto
      'keys keys' auto / minmax(0, 1fr) minmax(0, 1fr);
    gap: clamp(0.5rem, 2vmin, 1.25rem);
    max-width: 52rem;
    min-height: min(var(--room) - 0.5rem, 38rem);
    margin: 0 auto 0.375rem;
    padding: clamp(0.375rem, 2.2vmin, 1.25rem);
  }

  /* A clue that grew downwards would push the keys under the buttons. */
  @media (width < 40rem) {
    .wordy {
      grid-template-columns: minmax(0, 1fr) minmax(0, 2.2fr);
    }
  }

  .drawing {
    position: relative;
    grid-area: drawing;
  }

  .notes {
    grid-area: notes;
    align-self: center;
  }

  .word {
    container-type: inline-size;
    grid-area: word;
    padding-bottom: 0.25rem;
  }

  .keys {
    display: grid;
    grid-area: keys;
    align-content: center;
    min-height: clamp(6rem, 20dvh, 8rem);
  }
</style>
