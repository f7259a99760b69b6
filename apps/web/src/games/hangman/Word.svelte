<script lang="ts">
  import type { HangmanDisplay, Place } from '@crosscade/client/hangman';

  /** A line holds at least this many places, and a longer word than the most is broken into even lines. */
  const LINE = { least: 8, most: 20 };

  const { display, lang, over }: { display: HangmanDisplay; lang: string | null; over: boolean } = $props();
  const { words } = $derived(display);
  const letters = $derived(words.flat().length);
  const lineOf = ({ length }: readonly Place[]): number => Math.ceil(length / Math.ceil(length / LINE.most));
  // A phrase gets smaller letters than its longest word needs, so that it comes to about three lines.
  const wanted = $derived(Math.max(LINE.least, letters / 2, ...words.map(lineOf)));

  const spoken = ({ state, text }: Place): string =>
    state === 'blank' || (state === 'hidden' && !over) ? 'blank' : text;
  const label = $derived(words.map((word) => word.map(spoken).join(' ')).join(', space, '));
</script>

{#if words.length === 0}
  <p class="dim">No word yet…</p>
{:else}
  <div
    class={['phrase', { over, compact: display.keys.length > 40 }]}
    role="img"
    dir={display.rightToLeft ? 'rtl' : 'ltr'}
    aria-label="Word: {label}"
    style:--letters={letters}
    style:--places={Math.min(wanted, LINE.most)}
  >
    {#each words as word, index (index)}
      <div class="word" style:--line={lineOf(word)}>
        {#each word as { state, text }, place (place)}<span class={state}><b {lang}>{text}</b></span>{/each}
      </div>
    {/each}
  </div>
{/if}

<style>
  p {
    text-align: center;
  }

  .phrase {
    --place: min(99cqw / var(--places), 3.5rem, var(--tallest, 7dvh), 110dvh / var(--letters));
    column-gap: calc(var(--place) * 0.7);
    font: 700 calc(var(--place) * 0.95) / 1.15 var(--mono);
  }

  /* A long alphabet needs the height. */
  .compact {
    --tallest: 5dvh;
  }

  /* These are as wide as they are tall. */
  b:is(:lang(ja), :lang(ko), :lang(zh)) {
    font-size: 0.8em;
  }

  .phrase,
  .word {
    display: flex;
    flex-wrap: wrap;
    row-gap: 0.2em;
    justify-content: center;
  }

  .word {
    max-width: calc(var(--place) * (var(--line) + 0.5));
  }

  span {
    display: grid;
    place-content: center;
    min-width: calc(var(--place) * 0.78);
    height: 1.3em;
    margin-inline: calc(var(--place) * 0.11);
    border-bottom: max(2px, 0.09em) solid var(--dim);
  }

  .given {
    border-color: transparent;
  }

  .found {
    border-color: var(--accent);
  }

  .found b {
    animation: land 320ms cubic-bezier(0.2, 1.6, 0.5, 1);
  }

  .hidden {
    border-bottom-style: dotted;
    color: var(--dim);
    font-style: italic;
  }

  .hidden b {
    font-weight: 400;
  }

  .over .hidden {
    color: var(--bad);
  }

  @keyframes land {
    from {
      translate: 0 -0.5em;
      scale: 0.3;
    }
  }
</style>
