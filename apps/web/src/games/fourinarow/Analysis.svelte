<script lang="ts">
  import type { Snapshot } from '@crosscade/client';
  import type { Analysis } from '@crosscade/client/fourinarow/analysis';
  import { analysisOf } from '@crosscade/client/fourinarow/analysis';
  import { onMount } from 'svelte';
  import { delay } from '../../platform/clock.ts';
  import { takeFocus } from '../../platform/focus.ts';
  import ReadingDialog from '../frame/ReadingDialog.svelte';
  import Rack from './Rack.svelte';

  const { snapshot, onclose }: { snapshot: Snapshot<'fourinarow'>; onclose: () => void } = $props();
  const { moves } = $derived(snapshot.view);
  let analysis = $state.raw<Analysis | null>(null);
  let turn = $state(0);
  const move = $derived(analysis?.moves[turn]);
  const mistakes = $derived(analysis?.moves.filter(({ mistake }) => mistake) ?? []);

  onMount(() => {
    let open = true;
    // Once the dialog has gone, the search is never resumed.
    const breathe = (): Promise<void> => (open ? delay(0) : new Promise(() => undefined));
    void analysisOf(snapshot, breathe).then((found) => ([analysis, turn] = [found, found.turningPoint]));
    return () => (open = false);
  });
</script>

<ReadingDialog title="Analysis" wide {onclose}>
  <p class="summary" role="status">{analysis?.summary ?? 'Working out best play…'}</p>
  <div class="halves">
    <div class="diagram"><Rack moves={move ? moves.slice(0, turn + 1) : moves} better={move?.better} still /></div>
    {#if analysis && move}
      <div class="words">
        <input
          type="range"
          aria-label="Move"
          aria-valuetext="{turn + 1}. {move.sentence}"
          max={moves.length - 1}
          bind:value={turn}
          {@attach takeFocus}
        />
        <p class="sentence">
          <b class={['caption', { problem: move.flag }]}>Move {turn + 1}{move.flag ? `: ${move.flag}` : ''}</b>
          {move.sentence}
        </p>
        <div class="mistakes" role="group" aria-label="Mistakes">
          {#each mistakes as mistake (mistake.turn)}
            <button
              class="button"
              aria-pressed={mistake === move}
              aria-label="{mistake.turn + 1}{mistake.sign} {mistake.flag}"
              onclick={() => (turn = mistake.turn)}
            >
              {mistake.turn + 1}{mistake.sign}
            </button>
          {/each}
        </div>
        <p class="dim">A white ring is the move made, and a tick is a better one. {analysis.caveat}</p>
      </div>
    {/if}
  </div>
</ReadingDialog>

<style>
  .summary {
    font-size: 1rem;
    font-weight: 700;
  }

  p {
    font-size: 0.875rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 16rem), 1fr));
    gap: 0.5rem 1.5rem;
  }

  .diagram {
    width: min(100%, max(12rem, 100dvh - 27rem), 24rem);
    margin-inline: auto;
  }

  .words {
    display: grid;
    gap: 0.5rem;
    align-content: start;
  }

  input {
    width: 100%;
    accent-color: var(--accent);
  }

  .sentence {
    min-height: 3.4rem;
  }

  b {
    display: block;
  }

  .mistakes {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }

  .mistakes button {
    padding-inline: 0.625rem;
  }

  [aria-pressed='true'] {
    border-color: var(--accent);
    text-decoration: underline;
  }
</style>
