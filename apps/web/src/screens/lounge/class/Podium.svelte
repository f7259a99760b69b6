<script lang="ts">
  import type { ClassBoard } from '@crosscade/core/protocol';
  import PixelText from '../../../widgets/PixelText.svelte';

  const { podium }: { podium: ClassBoard['podium'] } = $props();
</script>

<ol aria-label="Podium">
  {#each podium as { name, points }, place (place)}
    <li style:--place={place} style:order={place === 1 ? 0 : place + 1}>
      <strong><bdi>{name}</bdi></strong>
      <div><PixelText text={String(place + 1)} /><small>✓ {points}</small></div>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    gap: 2vmin;
    align-items: end;
    justify-content: center;
  }

  li {
    flex: 0 1 30vmin;
    min-width: 0;
  }

  strong {
    font-size: 1.3em;
    overflow-wrap: anywhere;
  }

  div {
    display: grid;
    gap: 2vmin;
    place-content: center;
    justify-items: center;
    height: calc(40vmin - 9vmin * var(--place));
    border-radius: 2vmin 2vmin 0 0;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 9vmin;
  }

  small {
    font-size: 0.4em;
    font-weight: 700;
  }
</style>
