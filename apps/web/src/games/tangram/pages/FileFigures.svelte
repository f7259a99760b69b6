<!-- @component Opens a file of the player's own figures, and says what became of each. -->
<script lang="ts">
  import { counted } from '@crosscade/client';
  import type { Figure } from '@crosscade/core/games/tangram';
  import type { Snippet } from 'svelte';
  import FileButton from '../../../widgets/FileButton.svelte';
  import Paged from '../../../widgets/Paged.svelte';
  import Waiting from '../../../widgets/Waiting.svelte';
  import type { OwnFile } from './own-file.svelte.ts';

  const SKIPPED_ON_A_PAGE = 8;

  interface Props {
    file: OwnFile;
    ondeal: (figures: readonly Figure[]) => void;
    children: Snippet<[readonly Figure[]]>;
  }

  const { file, ondeal, children }: Props = $props();
  const { name, contents } = $derived(file);
  const figures = $derived(contents?.ok ? contents.value.figures.map(({ figure }) => figure) : []);
  const skipped = $derived(contents?.ok ? contents.value.skipped : []);
  const andSkipped = $derived(skipped.length > 0 ? `, and ${skipped.length} skipped` : '');
</script>

<div class="stack opener">
  <div role="status">
    {#if name === null}
      <p class="dim">
        Play figures of your own, from a gTans <code>.figures</code> file or one in Crosscade's notation. The file stays on
        this device, and a rival needs no copy.
      </p>
    {:else if !contents}
      <Waiting text="Reading {name}…" />
    {:else if contents.ok}
      <p>
        <strong>{name}</strong>: {counted(figures.length, 'figure', 'figures')}{andSkipped}.
      </p>
    {:else}
      <p class="problem">{name}: {contents.reason}</p>
    {/if}
  </div>
  <div class="buttons">
    <FileButton label="Open a figure file" onfile={(chosen) => file.open(chosen)} />
    {#if figures.length > 1}
      <button class="button" type="button" onclick={() => ondeal(figures)}>Pick at random</button>
    {/if}
  </div>
  {#if skipped.length > 0}
    <details open={skipped.length <= SKIPPED_ON_A_PAGE || figures.length === 0}>
      <summary>Skipped figures</summary>
      <Paged items={skipped} size={SKIPPED_ON_A_PAGE} what="skipped figures">
        {#snippet children(page)}
          <ul aria-label="Skipped figures">
            {#each page as { number, reason } (number)}<li><b>Figure {number}:</b> {reason}</li>{/each}
          </ul>
        {/snippet}
      </Paged>
    </details>
  {/if}
</div>
{#if figures.length > 0}{@render children(figures)}{/if}

<style>
  .opener {
    padding: 1rem;
    border: 2px dashed var(--edge);
    border-radius: var(--radius);
    background: var(--panel);
    overflow-wrap: anywhere;
  }

  summary {
    color: var(--bad);
    font-weight: 600;
    cursor: pointer;
  }

  li {
    margin-top: 0.375rem;
    font-size: 0.875rem;
  }
</style>
