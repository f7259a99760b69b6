<script lang="ts" generics="K extends GameId">
  import type { Action, Scene } from '@crosscade/client';
  import { keyName } from '@crosscade/client';
  import type { GameId } from '@crosscade/core/games';
  import { settleFirst } from '../../platform/second-press.ts';
  import PixelText from '../../widgets/PixelText.svelte';
  import { isMainAction, isWayOut } from './actions.ts';

  const { scene, extras = [] }: { scene: Scene<K, unknown>; extras?: readonly Action[] } = $props();
  const { ending, series } = $derived(scene.snapshot);
  const actions = $derived([...extras, ...scene.actions].filter((action) => !isWayOut(action, ending !== null)));
  // The rival or the clock can end a round, and a claim comes by itself.
  const unasked = $derived(ending !== null || scene.snapshot.commands.includes('claim'));
</script>

{#if actions.length > 0}
  <div class="actions" role="group" aria-label="Actions" {@attach unasked && settleFirst}>
    {#if ending}<p class="over"><PixelText text={series.over ? 'Game over' : 'Round over'} /></p>{/if}
    {#each actions as action (action.label)}
      {const key = $derived(action.key && keyName(action.key))}
      <button
        class={['button', { primary: extras.some(({ main }) => main) ? action.main : isMainAction(action) }]}
        aria-keyshortcuts={key}
        onclick={action.run}
      >
        {action.label}
        {#if key}<kbd class="for-keyboards" aria-hidden="true">{key}</kbd>{/if}
      </button>
    {/each}
  </div>
{/if}

<style>
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem clamp(0.375rem, 1.6vmin, 0.75rem);
    align-items: center;
    justify-content: center;
    width: fit-content;
    min-width: min(100%, 28rem);
    margin: 0 auto;
    padding: 0.375rem 0 0.625rem;
  }

  .actions:has(.over) {
    padding: clamp(0.375rem, 1.2vmin, 0.75rem) clamp(0.625rem, 1.6vw, 1.25rem) clamp(0.625rem, 1.5vmin, 1rem);
    border: 2px solid var(--edge);
    border-radius: calc(var(--radius) + 4px);
    background: var(--panel);
  }

  .over {
    flex: 1 1 5.5rem;
    color: var(--accent);
    font-size: clamp(14px, 2.4vmin, 21px);
  }

  /* A second row would cover the board, and the status has already told of the end. */
  @media (max-width: 30rem) {
    .over:has(~ :nth-of-type(3)) {
      display: none;
    }
  }

  .button {
    padding-inline: clamp(0.625rem, 2.4vmin, 1.125rem);
    font-size: clamp(0.875rem, 3vmin, 1rem);
  }

  @media (max-width: 30rem) {
    .actions:has(.over ~ :nth-of-type(4)) {
      column-gap: 0.25rem;
      padding-inline: 0.25rem;
    }

    .actions:has(:nth-of-type(4)) .button {
      padding-inline: 0.4375rem;
      font-size: 0.8125rem;
    }
  }
</style>
