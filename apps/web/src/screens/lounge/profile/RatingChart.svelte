<script lang="ts">
  import type { RatingPlot } from '@crosscade/client';

  const { low, high, heights, from, to, sentence }: RatingPlot = $props();
  const points = $derived(
    heights.map((height, index) => `${(100 * index) / (heights.length - 1)},${100 - 100 * height}`),
  );
  const day = (date: number): string => new Date(date).toLocaleDateString(undefined, { dateStyle: 'medium' });
</script>

<div class="chart dim" role="img" aria-label={sentence}>
  <div class="ratings"><span>{high}</span><span>{low}</span></div>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none">
    <path class="grid" d="M0 0h100M0 50h100M0 100h100" />
    <polygon points="0,100 {points.join(' ')} 100,100" />
    <polyline points={points.join(' ')} />
    <path class="now" d="M{points.at(-1)}h0" />
  </svg>
  <div class="days">
    <span>{day(from)}</span>{#if day(to) !== day(from)}<span>{day(to)}</span>{/if}
  </div>
</div>

<style>
  .chart {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.375rem 0.5rem;
    font-size: 0.75rem;
    font-variant-numeric: tabular-nums;
  }

  .ratings,
  .days {
    display: flex;
    justify-content: space-between;
  }

  .ratings {
    flex-direction: column;
    margin-block: -0.5em;
    line-height: 1;
  }

  .days {
    grid-column: 2;
  }

  svg {
    width: 100%;
    height: 7rem;
    overflow: visible;
    fill: none;
    stroke: var(--accent);
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  svg * {
    vector-effect: non-scaling-stroke;
  }

  polygon {
    fill: var(--accent);
    fill-opacity: 0.12;
    stroke: none;
  }

  .grid {
    stroke: var(--edge);
    stroke-width: 1;
  }

  .now {
    stroke-width: 9;
  }
</style>
