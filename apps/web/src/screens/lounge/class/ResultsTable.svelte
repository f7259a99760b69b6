<script lang="ts">
  import { classReport } from '@crosscade/client';
  import type { ClassResults } from '@crosscade/core/protocol';

  const { results }: { results: ClassResults } = $props();
  const { items, pupils, hardest, legend } = $derived(classReport(results));
</script>

{#if hardest.length > 0}
  <section aria-labelledby="hardest">
    <h3 id="hardest" class="caption">Hardest</h3>
    <ol>
      {#each hardest as { item, detail }, index (index)}
        <li><strong><bdi>{item}</bdi></strong> <span class="dim">{detail}</span></li>
      {/each}
    </ol>
  </section>
{/if}

{#if pupils.length === 0}
  <p class="panel">Nobody has played this round.</p>
{:else}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="sheet" role="region" aria-label="Results" tabindex="0" style:--items={items.length}>
    <table>
      <thead>
        <tr>
          <th>Pupil</th><th>Score</th>
          {#each items as item, index (index)}<th><bdi>{item}</bdi></th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each pupils as { id, name, score, cells } (id)}
          <tr>
            <th scope="row"><bdi>{name}</bdi></th>
            <td><strong>{score}</strong></td>
            {#each cells as cell, index (index)}
              <td title={cell?.sentence}>
                {#if cell}
                  <span aria-hidden="true">
                    <b class={cell.verdict}>{cell.mark}</b>
                    {cell.mistakes} <small class="dim">{cell.time}</small>
                  </span>
                  <span class="spoken-only">{cell.sentence}</span>
                {/if}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <p class="dim">{legend}</p>
{/if}

<style>
  ol {
    columns: 24rem;
    font-size: 0.875rem;
  }

  .sheet {
    position: relative;
    overflow-x: auto;
  }

  table {
    min-width: min(100%, 12rem + 7rem * var(--items));
    border-collapse: collapse;
    background: var(--panel);
    font-size: 0.875rem;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 0.2em 0.5em;
    border: 1px solid var(--edge);
    text-align: left;
    white-space: nowrap;
  }

  .won {
    color: var(--good);
  }

  .lost {
    color: var(--bad);
  }

  @media print {
    .sheet {
      overflow: visible;
    }

    table {
      width: 100%;
      font-size: clamp(5pt, 100pt / var(--items), 9pt);
    }

    thead th,
    td {
      white-space: normal;
    }

    thead th {
      overflow-wrap: anywhere;
    }
  }
</style>
