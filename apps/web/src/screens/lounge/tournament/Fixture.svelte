<script lang="ts">
  import type { FixtureView } from '@crosscade/client';
  import Icon from '../../../widgets/Icon.svelte';

  /** Without `linkTo`, a match in play is no link. */
  const { view, linkTo }: { view: FixtureView; linkTo?: (match: string) => string } = $props();
  const { fixture, sides, note, sentence } = $derived(view);
  const href = $derived(fixture.match && linkTo?.(fixture.match));
</script>

<svelte:element this={href ? 'a' : 'div'} {href} class={['fixture', { live: fixture.match }]}>
  <span class="spoken-only">{sentence}</span>
  {#each sides as { name, score, won, mine }, side (side)}
    <span class={['side', { won, mine, lost: fixture.result && !won }]} aria-hidden="true">
      <bdi>{name}</bdi><b>{score}</b>
    </span>
  {/each}
  {#if note}<small aria-hidden="true">
      {#if href}<Icon name="eye" />{/if}{note}
    </small>{/if}
</svelte:element>

<style>
  .fixture {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    height: 100%;
    padding: 0.3em 0.6em;
    border: 2px solid var(--edge);
    border-radius: var(--radius);
    background: var(--raised);
    font-size: 0.9em;
    line-height: 1.4;
    text-decoration: none;
  }

  .live {
    border-color: var(--accent);
  }

  .side,
  small {
    display: flex;
    gap: 0.4em;
    align-items: center;
  }

  bdi {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .won {
    font-weight: 700;
  }

  .lost,
  small {
    color: var(--dim);
  }

  .mine bdi {
    color: var(--accent);
    text-decoration: underline;
  }

  small {
    font-size: max(0.75rem, 0.8em);
  }
</style>
