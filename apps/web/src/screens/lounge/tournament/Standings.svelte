<!-- @component A tournament's table. A league's is its cross-table too. -->
<script lang="ts">
  import type { TournamentTable } from '@crosscade/client';

  const { table, crossed = true }: { table: TournamentTable; crossed?: boolean } = $props();
  const { rows, columns, unlisted } = $derived(table);
  const rivals = $derived(crossed && rows[0]?.against.length ? rows : []);
</script>

<!-- It scrolls, which a keyboard can do only with the focus on it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div role="group" aria-label="Standings" tabindex="0">
  <table class="score-table">
    <thead class={{ 'spoken-only': columns.length === 0 }}>
      <tr>
        <th scope="col" class="who">Player</th>
        {#each columns as [short, long] (short)}<th scope="col"><abbr title={long}>{short}</abbr></th>{/each}
        {#each rivals as { id, name, initials } (id)}
          <th scope="col" class="cross"><abbr title="Against {name}">{initials}</abbr></th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as { id, rank, name, flags, figures, against, mine }, row (id)}
        <tr class={{ mine }}>
          <th scope="row" class="who">
            {#if rank}<span class="rank">{rank}</span>{/if}<bdi>{name}</bdi>
            {#if flags}<small>{flags}</small>{/if}
          </th>
          {#each figures as figure, column (column)}<td class={{ points: column === 0 }}>{figure}</td>{/each}
          {#each rivals as rival, column (rival.id)}<td class={['cross', { self: column === row }]}>
              {against[column]}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
{#if unlisted > 0}<p class="dim">And {unlisted} more.</p>{/if}

<style>
  div {
    position: relative;
    overflow-x: auto;
    scrollbar-width: thin;
  }

  table {
    width: 100%;
  }

  th,
  td {
    padding: 0.3em 0.45em;
    text-align: center;
    white-space: nowrap;
  }

  thead th,
  td,
  small,
  .rank {
    color: var(--dim);
  }

  thead th,
  small {
    font-size: max(0.75rem, 0.7em);
  }

  abbr {
    text-decoration: none;
  }

  .who {
    position: sticky;
    left: 0;
    width: 100%;
    min-width: 8.5em;
    background: var(--panel);
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }

  .rank {
    display: inline-block;
    min-width: 1.5em;
    margin-left: -1.5em;
  }

  .who:has(.rank) {
    padding-left: 1.95em;
  }

  small {
    font-weight: 400;
    white-space: nowrap;
  }

  .points {
    color: var(--accent);
    font-weight: 700;
  }

  .mine,
  .mine .who {
    background: var(--raised);
  }

  .cross {
    min-width: 2em;
    border-left: 1px solid var(--edge);
  }

  td.cross {
    color: var(--ink);
  }

  .self {
    background: var(--edge);
  }
</style>
