<script lang="ts">
  import type { TournamentTable } from '@crosscade/client';
  import PixelText from '../../widgets/PixelText.svelte';

  const { podium }: { podium: TournamentTable['podium'] } = $props();
</script>

<ol aria-label="Podium">
  {#each podium as { name, score, place }, index (index)}
    <li style:--place={place - 1} style:order={index === 1 ? 0 : index + 1}>
      <strong><bdi>{name}</bdi></strong>
      <div>
        <PixelText text={String(place)} />{#if score}<small>{score}</small>{/if}
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    gap: calc(2 * var(--unit, 1vmin));
    align-items: end;
    text-align: center;
    justify-content: center;
  }

  li {
    flex: 0 1 calc(30 * var(--unit, 1vmin));
    min-width: 0;
  }

  strong {
    /* On a phone, a word of ten letters still fits its step. */
    font-size: min(1.3em, calc(4.1 * var(--unit, 1vmin)));
    overflow-wrap: anywhere;
  }

  div {
    display: grid;
    gap: calc(2 * var(--unit, 1vmin));
    place-content: center;
    justify-items: center;
    height: calc((40 - 9 * var(--place)) * var(--unit, 1vmin));
    border-radius: 2vmin 2vmin 0 0;
    background: var(--accent);
    color: var(--on-accent);
    font-size: calc(9 * var(--unit, 1vmin));
  }

  small {
    font-size: 0.4em;
    font-weight: 700;
  }
</style>
