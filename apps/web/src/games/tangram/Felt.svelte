<!-- @component A table, with or without a silhouette on it, and whatever a weapon or a pause is doing to it. It fills its box. -->
<script lang="ts">
  import type { Tabletop } from '@crosscade/client/tangram';
  import { warningFor } from '@crosscade/client/tangram';
  import type { Racer } from '@crosscade/core/games/tangram';
  import type { Millis } from '@crosscade/core/kernel';
  import type { Snippet } from 'svelte';
  import Icon from '../../widgets/Icon.svelte';
  import { outlinePath, viewBoxOf } from './drawing.ts';
  import type { Phase } from './round.svelte.ts';
  import Wind from './Wind.svelte';

  interface Props {
    tabletop: Tabletop;
    /** The editor has none. */
    racer: Racer | null;
    at: Millis;
    phase: Phase;
    /** For the banner, while it has nothing to warn of. */
    cheer?: string | null;
    /** What lies on the table, as SVG. */
    children: Snippet;
  }

  const { tabletop, racer, at, phase, cheer = null, children }: Props = $props();
  const { silhouette, table, hidden } = $derived(tabletop);
  const attack = $derived(phase === 'running' ? racer?.attack : null);
  const striking = $derived(attack?.endsAt ? attack.weapon : null);
</script>

<div class={['felt', { banged: striking === 'bang', threatened: attack }]}>
  {#if hidden}
    <div class="cover">
      <Icon name={phase === 'paused' ? 'pause' : 'blackout'} />
      <p>{phase === 'paused' ? 'The puzzle waits, hidden.' : 'The pieces still move in the dark.'}</p>
    </div>
  {:else}
    <svg class="table" viewBox={viewBoxOf(table)} role="presentation">
      {#if silhouette}
        <path class="silhouette" d={outlinePath(silhouette)} />
      {:else}
        {const [x, y, width, height] = $derived(viewBoxOf(table).split(' '))}
        <rect class="mat" {x} {y} {width} {height} rx="20" />
      {/if}
      {@render children()}
    </svg>
  {/if}
  {#if striking === 'wind'}<Wind board={racer?.board ?? []} />{/if}
  {#if racer && attack}
    <p class="banner"><Icon name={attack.weapon} />{warningFor(racer, at)}</p>
  {:else if cheer}
    <p class="banner cheer"><Icon name="tick" />{cheer}</p>
  {/if}
</div>

<style>
  .felt {
    position: relative;
    height: 100%;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--felt);
    box-shadow: inset 0 0 0 2px var(--edge);
    container: felt / size;
  }

  .threatened {
    box-shadow: inset 0 0 0 3px var(--bad);
  }

  .banged {
    animation: shake 75ms 4;
  }

  .table {
    width: 100%;
    height: 100%;
  }

  .silhouette {
    fill: var(--silhouette);
  }

  .mat {
    fill: color-mix(in srgb, var(--felt) 55%, var(--panel));
    stroke: var(--edge);
    stroke-width: 4;
  }

  .cover {
    display: grid;
    gap: 0.75rem;
    place-content: center;
    justify-items: center;
    height: 100%;
    border: 2px solid var(--edge);
    border-radius: inherit;
    background: #04050c;
    color: #a7afd9;
  }

  .cover :global(svg) {
    width: 22cqmin;
  }

  .banner {
    position: absolute;
    top: 2cqh;
    left: 50%;
    display: flex;
    gap: 0.4em;
    align-items: center;
    padding: 0.2em 0.8em;
    border-radius: 1em;
    background: var(--bad);
    color: var(--on-accent);
    font-size: clamp(0.75rem, 4.5cqw, 1.375rem);
    font-weight: 700;
    white-space: nowrap;
    translate: -50%;
    animation: arrive 200ms ease-out;
  }

  .banner :global(svg) {
    width: 1.2em;
  }

  .cheer {
    background: var(--good);
  }

  @container felt (max-width: 20rem) {
    .cover p {
      display: none;
    }
  }

  @container felt (max-width: 8rem) {
    .banner {
      padding-inline: 0.4em;
    }

    .banner :global(svg) {
      display: none;
    }
  }

  @keyframes arrive {
    from {
      scale: 1.5;
    }
  }

  @keyframes shake {
    25% {
      translate: -7px 5px;
      rotate: -0.6deg;
    }

    75% {
      translate: 7px -5px;
      rotate: 0.6deg;
    }
  }
</style>
