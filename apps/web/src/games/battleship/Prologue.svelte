<!-- @component The story that a match opens with. The first key or press closes it, and still reaches the game. -->
<script lang="ts">
  import type { Story } from '@crosscade/client/battleship';
  import { onMount } from 'svelte';
  import { getArcade } from '../../platform/arcade.ts';

  const { story, onskip }: { story: Story; onskip: () => void } = $props();
  const { announcer } = getArcade();
  let card = $state<HTMLElement>();

  // It is spoken at once, since a screen reader's own keys would close it unread.
  onMount(() => announcer.say([`${story.title}.`, ...story.paragraphs, story.rules].join(' ')));
</script>

<svelte:window
  onkeydowncapture={({ repeat }) => repeat || onskip()}
  onpointerdowncapture={({ target }) => (target instanceof Node && card?.contains(target)) || onskip()}
/>

<section aria-label="Story" bind:this={card}>
  <h2 class="clipped">{story.title}</h2>
  <button onclick={onskip}>Skip</button>
  <div class="tale">
    {#each story.paragraphs as paragraph (paragraph)}<p>{`${paragraph} `}</p>{/each}
    <p class="rules">{story.rules}</p>
  </div>
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr) auto;
    align-items: center;
    max-width: 44rem;
    height: 100%;
    margin: 0 auto;
    padding: 0 0.5rem 0.125rem;
    overflow-y: auto;
    border: 2px solid var(--accent);
    border-radius: var(--radius);
    background: var(--panel);
    font-size: clamp(0.75rem, 1.8vmin, 0.9375rem);
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  h2 {
    color: var(--accent);
    font: 700 1.2em var(--mono);
  }

  button {
    min-height: 1.5rem;
    padding-left: 1.5rem;
    font-size: 0.8125rem;
    font-weight: 700;
    text-decoration: underline;
  }

  .tale {
    grid-column: 1 / -1;
    align-self: start;
  }

  p {
    display: inline;
  }

  .rules {
    color: var(--amber);
  }

  @media (min-width: 68rem) {
    section {
      gap: 0.75rem;
      padding: 1rem;
      border-radius: calc(var(--radius) + 4px);
      box-shadow: 0 0 1.5rem color-mix(in srgb, var(--accent) var(--glow), transparent);
      line-height: 1.45;
    }

    h2 {
      font-size: 1rem;
      white-space: normal;
    }

    button {
      padding: 0;
    }

    .tale {
      display: grid;
      gap: 0.75rem;
    }
  }
</style>
