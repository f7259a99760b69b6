<script lang="ts">
  import type { Score } from '@crosscade/client/tangram';
  import { stopwatch } from '@crosscade/client/tangram';

  const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

  const { best, label }: { best: readonly Score[]; label: string } = $props();
</script>

<ol aria-label={label}>
  {#each best as { name, time, date }, index (index)}
    <li>
      <span class="dim">{index + 1}</span>
      <b>{stopwatch(time, { tenths: true })}</b>
      <span class="clipped">{name}</span>
      <small class="dim">{DAY.format(date)}</small>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: auto auto minmax(0, 1fr) auto;
    gap: 0.25em 0.6em;
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: baseline;
  }

  b {
    font-family: var(--mono);
  }

  li:first-child b {
    color: var(--accent);
  }
</style>
