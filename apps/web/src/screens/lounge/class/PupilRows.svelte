<script lang="ts">
  import type { BoardRow } from '@crosscade/client';
  import { links } from '../../../platform/routes.ts';

  const { rows }: { rows: readonly BoardRow[] } = $props();
</script>

<ul aria-label="Pupils">
  {#each rows as { id, name, status, match, place, won, progress, time, share, flag } (id)}
    <li class={status} style:--share={share}>
      <svelte:element this={match ? 'a' : 'div'} class="row" href={match && links.watch(match)}>
        <strong class="clipped"><bdi>{name}</bdi></strong>
        <span class="flag">{flag}</span>
        <span>{place}</span>
        <span>
          {#if place}✓{won}{/if}
        </span>
        <span class="dim">{progress}</span>
        <span class="dim">{time}</span>
      </svelte:element>
    </li>
  {/each}
</ul>

<style>
  ul {
    columns: 23rem;
    column-gap: 0.625rem;
    font-size: 0.875rem;
    font-variant-numeric: tabular-nums;
  }

  li {
    margin-bottom: 0.25rem;
    border: 1px solid var(--edge);
    border-radius: 0.375rem;
    background:
      linear-gradient(var(--accent) 0 0) no-repeat 0 100% / calc(100% * var(--share)) 3px,
      var(--panel);
    break-inside: avoid;
  }

  .row {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 3.2em 3em 2.2em 5.2em 2.6em;
    gap: 0.3em;
    padding: 0.25rem 0.5rem 0.375rem;
    color: inherit;
    text-decoration: none;
    white-space: nowrap;
  }

  .row > span {
    text-align: right;
  }

  a.row:hover strong {
    text-decoration: underline;
  }

  .flag {
    font-weight: 700;
  }

  .stuck {
    border-color: var(--bad);
  }

  .stuck .flag {
    color: var(--bad);
  }

  :is(.away, .left) {
    border-style: dashed;
  }

  .finished .flag {
    color: var(--good);
  }
</style>
