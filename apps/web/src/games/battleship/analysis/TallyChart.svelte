<!-- @component Running totals of hits. The gap from possible to expected is skill, and from there to the hits is luck. -->
<script lang="ts">
  import type { Tally } from '@crosscade/ai/battleship/analysis';

  interface Props {
    tallies: readonly Tally[];
    /** How many there will be, once all are reviewed. */
    shots: number;
    /** The shot that is being looked at. */
    number: number;
  }

  const LINES = ['possible', 'expected', 'hits'] as const;

  const { tallies, shots, number }: Props = $props();
  const top = $derived(Math.ceil(Math.max(1, ...LINES.map((line) => tallies.at(-1)?.[line] ?? 0))));
  const pathOf = (line: keyof Tally): string =>
    `M0 ${top}${tallies.map((tally, index) => `L${index + 1} ${top - tally[line]}`).join('')}`;
</script>

<figure>
  <figcaption class="caption">Hits so far, shot by shot</figcaption>
  <div class="plot" aria-hidden="true">
    <div class="scale"><span>{top}</span><span>0</span></div>
    <svg viewBox="0 0 {shots} {top}" preserveAspectRatio="none">
      <path class="now" d="M{number} 0V{top}" />
      {#each LINES as line (line)}<path class={line} d={pathOf(line)} />{/each}
    </svg>
  </div>
  <ul>
    {#each LINES as line (line)}
      <li>
        <svg viewBox="0 0 20 8" aria-hidden="true"><path class={line} d="M1 4h18" /></svg>
        {line} <b>{tallies[number - 1]?.[line].toFixed(line === 'hits' ? 0 : 1)}</b>
      </li>
    {/each}
  </ul>
</figure>

<style>
  figure {
    display: grid;
    gap: 0.5rem;
  }

  .plot {
    display: grid;
    grid-template: clamp(6rem, 17dvh, 10rem) / auto minmax(0, 1fr);
    gap: 0.375rem;
  }

  .scale {
    display: grid;
    align-content: space-between;
    color: var(--dim);
    font: 0.75rem/1 var(--mono);
    text-align: right;
  }

  .plot svg {
    width: 100%;
    height: 100%;
    overflow: visible;
    border: solid var(--edge);
    border-width: 0 0 2px 2px;
  }

  path {
    fill: none;
    stroke-width: 2.5;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .now {
    stroke: var(--dim);
    stroke-width: 1;
  }

  .possible {
    stroke: var(--amber);
    stroke-dasharray: 2 3;
  }

  .expected {
    stroke: var(--cyan);
    stroke-dasharray: 8 3;
  }

  .hits {
    stroke: var(--pink);
  }

  ul,
  li {
    display: flex;
    gap: 0.25rem;
    align-items: center;
  }

  ul {
    flex-wrap: wrap;
    justify-content: space-between;
    font-size: max(0.75rem, 0.85em);
  }

  li svg {
    width: 20px;
  }
</style>
