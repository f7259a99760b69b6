<script lang="ts">
  import type { ProofChart } from '@crosscade/client/battleship/proof-report';

  const { chart }: { chart: ProofChart } = $props();
  const { title, gloss, full, bars } = $derived(chart);
  const widest = $derived(Math.max(full, ...bars.map(({ high }) => high)));
  const along = (value: number): string => `${(100 * value) / widest}%`;
</script>

<section class="panel stack" aria-label={title}>
  <h2>{title}<span class="dim">{gloss}</span></h2>
  <ul class="stack">
    {#each bars as { label, figure, remark, value, low, high } (label)}
      <li>
        <strong>{label}</strong>
        <b>{figure}</b>
        <svg aria-hidden="true">
          <rect class="track" width="100%" height="100%" rx="4" />
          <rect class="bar" width={along(value)} height="100%" rx="4" />
          <line x1={along(low)} x2={along(high)} y1="50%" y2="50%" />
          {#each [low, high] as end, index (index)}
            <line x1={along(end)} x2={along(end)} y1="-15%" y2="115%" />
          {/each}
        </svg>
        <small class="dim">{remark}</small>
      </li>
    {/each}
  </ul>
</section>

<style>
  h2 {
    color: var(--accent);
  }

  h2 span {
    font-weight: 400;
  }

  h2 span,
  li {
    font-size: 0.8125rem;
  }

  ul {
    gap: 0.625rem;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.25rem 0.5rem;
    align-items: baseline;
  }

  b {
    font-family: var(--mono);
  }

  svg {
    grid-column: 1 / -1;
    width: 100%;
    height: 1rem;
    overflow: visible;
  }

  small {
    grid-column: 1 / -1;
    font-size: 0.75rem;
  }

  .track {
    fill: var(--raised);
  }

  .bar {
    fill: color-mix(in srgb, var(--accent) 55%, var(--panel));
  }

  line {
    stroke: var(--ink);
    stroke-width: 2;
  }
</style>
