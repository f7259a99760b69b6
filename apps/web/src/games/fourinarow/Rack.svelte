<!-- @component The board as a picture: discs fall in behind its face, and out through its floor for the next round. -->
<script lang="ts">
  import type { Column, Disc, Moves, Side } from '@crosscade/core/games/fourinarow';
  import { COLUMNS, discsOf, heightOf, ROWS, winningLines } from '@crosscade/core/games/fourinarow';
  import { bounceOut, quadIn } from 'svelte/easing';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { TransitionConfig } from 'svelte/transition';
  import Piece from './Piece.svelte';

  interface Props {
    moves: Moves;
    /** The disc that waits over a column. */
    hand?: { side: Side; column: Column; ready: boolean } | null;
    /** The round began with a coin, which the first disc in hand must not give away. */
    tossed?: boolean;
    /** A column to tick, at the place where a disc would have landed before the last. */
    better?: Column | null;
    /** It is a diagram, with no room above it and nothing that moves. */
    still?: boolean;
  }

  const { moves, hand = null, tossed = false, better = null, still = false }: Props = $props();
  const discs = $derived(discsOf(moves));
  const lines = $derived(winningLines(moves));
  const winning = $derived(new Set(lines.flat().map(({ turn }) => turn)));
  const late = $derived(tossed && moves.length === 0);
  const last = $derived(discs.at(-1));

  /** The row that a disc waits in. */
  const HAND = ROWS + 1.1;
  const xOf = (column: Column): number => column * 100 - 50;
  const yOf = (row: number): number => (ROWS - row) * 100 + 50;
  const at = ({ column, row }: Pick<Disc, 'column' | 'row'>): string => `${xOf(column)} ${yOf(row)}`;

  const HOLES = COLUMNS.flatMap((column) =>
    Array.from(
      { length: ROWS },
      (_, row) => `M${at({ column, row: row + 1 })}m-41 0a41 41 0 1 0 82 0a41 41 0 1 0-82 0`,
    ),
  ).join('');
  const OUTLINE = 'M10-10h680q20 0 20 20v616q0 20-20 20H10q-20 0-20-20V10q0-20 20-20z';

  const moving = (): boolean => !still && !prefersReducedMotion.current;

  function fall(_node: Element, row: number): TransitionConfig {
    const drop = yOf(row) - yOf(HAND);
    // The bounce is kept small, or a disc would leap back into the row above.
    const left = (time: number): number => (1 - bounceOut(time)) * (time < 4 / 11 ? drop : Math.min(drop, 130));
    return { duration: moving() ? 30 * Math.sqrt(drop) : 0, css: (time) => `translate: 0 ${-left(time)}px` };
  }

  function leave(_node: Element, { column }: Disc): TransitionConfig {
    if (!moving()) return { duration: 0 };
    if (moves.length > 0) return { duration: 160, css: (shown) => `opacity: ${shown}` };
    return { delay: 25 * column, duration: 380, css: (_shown, gone) => `translate: 0 ${700 * quadIn(gone)}px` };
  }
</script>

<svg viewBox={still ? '-10 -10 720 656' : '-10 -106 720 752'} class={{ still }} aria-hidden="true">
  <path d={OUTLINE} class="back" />
  {#if hand}
    {const landing = $derived(heightOf(moves, hand.column) + 1)}
    <g class={['hand', { ready: hand.ready, late }]} style:translate="{xOf(hand.column)}px {yOf(HAND)}px">
      <Piece side={hand.side} />
    </g>
    {#if hand.ready && landing <= ROWS}
      <circle class={['landing', { late }]} cx={xOf(hand.column)} cy={yOf(landing)} r="30" />
    {/if}
  {/if}
  {#each discs as disc (`${disc.turn} ${disc.column} ${disc.row}`)}
    <g in:fall={disc.row} out:leave={disc}>
      <g transform="translate({at(disc)})" class={{ beaten: lines.length > 0 && !winning.has(disc.turn) }}>
        <Piece side={disc.side} />
      </g>
    </g>
  {/each}
  <path d={OUTLINE + HOLES} class="face" />
  {#each COLUMNS as column (column)}
    <text x={xOf(column)} y="631" class={{ chosen: column === hand?.column }}>{column}</text>
  {/each}
  {#if better !== null}
    <path class="tick" d="M{at({ column: better, row: heightOf(moves.slice(0, -1), better) + 1 })}m-20 2l14 15 26-32" />
  {/if}
  {#each lines as line, index (index)}
    <path class="strike" d="M{line.map(at).join('L')}" pathLength="1" />
  {:else}
    {#key moves.length}
      {#if last}<circle class="latest" cx={xOf(last.column)} cy={yOf(last.row)} r="45" />{/if}
    {/key}
  {/each}
</svg>

<style>
  /* The rack brings its own ground, so it is the same in both themes. */
  svg {
    display: block;
    width: 100%;
  }

  .back {
    fill: #0a1233;
  }

  .face {
    fill: #1d56c9;
    fill-rule: evenodd;
    stroke: #123a8f;
    stroke-width: 4;
  }

  text {
    fill: #dbe6ff;
    font: 700 28px var(--mono);
    text-anchor: middle;
  }

  .chosen {
    fill: #fff;
    font-size: 36px;
  }

  .hand {
    opacity: 0.3;
    transition:
      translate 110ms ease-out,
      opacity 200ms;
  }

  .ready {
    opacity: 1;
  }

  .landing,
  .latest,
  .strike,
  .tick {
    fill: none;
    stroke: #fff;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .landing {
    opacity: 0.5;
    stroke-width: 4;
    stroke-dasharray: 1 12.46;
  }

  .latest {
    stroke-width: 5;
    animation: appear 200ms 350ms backwards;
  }

  .late {
    animation: appear 200ms 1.4s backwards;
  }

  .tick {
    stroke: #5fff9f;
    stroke-width: 12;
  }

  .beaten {
    opacity: 0.45;
    transition: opacity 300ms 500ms;
  }

  .strike {
    stroke-width: 12;
    stroke-dasharray: 1 2;
    filter: drop-shadow(0 0 4px #000);
    animation: strike 350ms 500ms ease-out backwards;
  }

  .still * {
    animation: none;
    transition: none;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @keyframes strike {
    from {
      stroke-dashoffset: 1.1;
    }
  }
</style>
