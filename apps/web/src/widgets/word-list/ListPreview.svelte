<!-- @component What was read from a word list, and what was skipped. -->
<script lang="ts">
  import type { Preview } from '@crosscade/client/word-list';
  import type { Result } from '@crosscade/core/kernel';
  import Paged from '../Paged.svelte';

  const ON_A_PAGE = { words: 20, skipped: 6 };

  const { reading, shared }: { reading: Result<Preview> | null; shared: boolean } = $props();
  const { words, skipped, remarks } = $derived(reading?.ok ? reading.value : { words: [], skipped: [], remarks: [] });
</script>

<div class="reading">
  <p role="status" class={{ problem: reading?.ok === false, dim: !reading }}>
    {#if !reading}
      {shared ? 'The lounge keeps the list, and deals one word at a time.' : 'The list stays on this device.'}
    {:else if reading.ok}
      <b>{reading.value.total}</b>
    {:else}
      {reading.reason}
    {/if}
  </p>
  {#each remarks as remark (remark)}<p>{remark}</p>{/each}
  {#if words.length > 0}
    <Paged items={words} size={ON_A_PAGE.words} what="words">
      {#snippet children(page)}
        <ul class="words" aria-label="Words read">
          {#each page as { text, clue } (text)}
            <li>
              <bdi>{text}</bdi>{#if clue}<span class="dim">: <bdi>{clue}</bdi></span>{/if}
            </li>
          {/each}
        </ul>
      {/snippet}
    </Paged>
  {/if}
  {#if skipped.length > 0}
    <Paged items={skipped} size={ON_A_PAGE.skipped} what="skipped lines">
      {#snippet children(page)}
        <ul aria-label="Skipped">
          {#each page as { line, reason, text }, index (index)}<li>
              <b class="problem">Line {line}:</b>
              {reason} <bdi class="dim">({text})</bdi>
            </li>{/each}
        </ul>
      {/snippet}
    </Paged>
  {/if}
</div>

<style>
  .reading {
    display: grid;
    gap: 0.5rem;
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }

  .words {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
  }

  .words li {
    padding: 0.125rem 0.5rem;
    border-radius: 6px;
    background: var(--raised);
  }
</style>
