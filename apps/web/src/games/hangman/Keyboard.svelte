<!-- @component The letters, and what became of each. It is one stop for Tab, and the arrows move within it. -->
<script lang="ts">
  import type { LetterKey } from '@crosscade/client/hangman';

  const STEPS: Readonly<Record<string, number | undefined>> = { ArrowLeft: -1, ArrowRight: 1 };

  interface Props {
    keys: readonly LetterKey[];
    rightToLeft: boolean;
    live: boolean;
    onguess: (letter: string) => void;
  }

  const { keys, rightToLeft, live, onguess }: Props = $props();
  const buttons: (HTMLElement | undefined)[] = $state([]);
  let stop = $state(0);

  function onkeydown(event: KeyboardEvent): void {
    const by = STEPS[event.key];
    if (by === undefined || !live || event.altKey || event.metaKey) return;
    event.preventDefault();
    buttons[(stop + (rightToLeft ? -by : by) + keys.length) % keys.length]?.focus();
  }
</script>

<div
  class={{ crowded: keys.length > 27, packed: keys.length > 44 }}
  dir={rightToLeft ? 'rtl' : 'ltr'}
  role="group"
  aria-label="Letters"
>
  {#each keys as { letter, label, state }, index (letter)}
    <button
      class={state}
      tabindex={index === stop ? 0 : -1}
      aria-label="{label}, {state}"
      aria-disabled={!live}
      bind:this={buttons[index]}
      onfocus={() => (stop = index)}
      onclick={() => live && onguess(letter)}
      {onkeydown}
    >
      {label}
    </button>
  {/each}
</div>

<style>
  div {
    --across: 9;
    --gap: clamp(3px, 0.8vmin, 7px);
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap);
    justify-content: center;
  }

  .crowded {
    --across: 11;
  }

  .packed {
    --across: 12;
    --gap: 2px;
  }

  button {
    position: relative;
    width: calc((100% - (var(--across) - 1) * var(--gap)) / var(--across) - 0.1px);
    height: clamp(1.75rem, 6.2dvh, 3.25rem);
    border: 2px solid var(--edge);
    border-radius: 8px;
    background: var(--raised);
    box-shadow: 0 2px 0 var(--shade);
    font: 700 clamp(1rem, 2.6vmin, 1.375rem) / 1 var(--mono);
    outline-offset: 0;
  }

  .crowded button {
    height: clamp(1.625rem, 5dvh, 2.75rem);
  }

  .packed button {
    height: clamp(1.5rem, 4.2dvh, 2.5rem);
    border-width: 1px;
    font-weight: 400;
  }

  [aria-disabled='true'] {
    box-shadow: none;
    cursor: default;
  }

  .right {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }

  .wrong {
    border-style: dashed;
    background: linear-gradient(to top left, transparent 47%, var(--bad) 48% 52%, transparent 53%);
    box-shadow: none;
    color: var(--dim);
    animation: shake 70ms 4 alternate;
  }

  @media (hover: hover) {
    .untried[aria-disabled='false']:hover {
      border-color: var(--accent);
    }
  }

  @media (min-width: 40rem) and (min-height: 30.01rem) {
    div {
      --across: 13;
    }

    .crowded {
      --across: 15;
    }
  }

  @media (forced-colors: active) {
    .wrong {
      text-decoration: line-through;
    }

    .right {
      border-width: 4px;
    }
  }

  @keyframes shake {
    to {
      rotate: 9deg;
    }
  }
</style>
