<!-- @component The player's own board and tray. -->
<script lang="ts">
  import type { Handling, MyTabletop } from '@crosscade/client/tangram';
  import { PIECE_COLOURS, splitsOf, stopwatch } from '@crosscade/client/tangram';
  import type { Racer } from '@crosscade/core/games/tangram';
  import type { Millis } from '@crosscade/core/kernel';
  import Carried from './Carried.svelte';
  import { pathOf, scaled, viewBoxOf } from './drawing.ts';
  import Felt from './Felt.svelte';
  import { handling } from './handling.ts';
  import { paceDrags } from './pacing.svelte.ts';
  import Piece from './Piece.svelte';
  import type { Phase } from './round.svelte.ts';
  import Tray from './Tray.svelte';

  const CHEER_LASTS = 2_500;

  interface Props {
    tabletop: MyTabletop;
    /** The editor has no racer, and no time. */
    racer?: Racer | null;
    at?: Millis;
    phase?: Phase;
    /** Whose board it is, where it is not the viewer's. */
    owner?: string | null;
    intend: (intent: Handling) => void;
  }

  const { tabletop, racer = null, at = 0, phase = 'running', owner = null, intend }: Props = $props();
  const { table, pieces, hidden, landing, corners, byKeys, solution, selected, misplaced } = $derived(tabletop);
  const held = $derived(pieces.find(({ state }) => state === 'held'));
  const paced = paceDrags((intent) => intend(intent));
  let air = $state<SVGSVGElement>();

  /** The next figure comes at once, so the one just finished is marked by a banner. */
  const cheer = $derived.by(() => {
    const [split, finish] = [racer && splitsOf(racer).at(-1), racer?.solved.at(-1)];
    const fresh = phase === 'running' && split && finish && at - finish.at < CHEER_LASTS;
    return fresh ? `Solved in ${stopwatch(split.time, { tenths: true })}` : null;
  });
</script>

<section
  class={{ dragging: held && !byKeys, over: phase === 'over' }}
  aria-label={owner === null ? 'Your board' : `${owner}'s board`}
  {@attach handling({ tabletop: () => tabletop, table: () => air, intend: paced.intend })}
>
  <div class="table">
    <Felt {tabletop} {racer} {at} {phase} {cheer}>
      {#each pieces.filter((drawn) => drawn !== held) as drawn (drawn.piece)}
        <g class="piece">
          <Piece
            {drawn}
            selected={drawn.piece === selected}
            misplaced={drawn.piece === misplaced}
            glides={!tabletop.silhouette}
          />
        </g>
      {/each}
      {#each solution as { piece, corners } (piece)}<path class="solution" d={pathOf(corners)} />{/each}
    </Felt>
    <!-- What changes during a drag has layers of its own, so that the table is not painted again. -->
    <svg class="air" viewBox={viewBoxOf(table)} role="presentation" bind:this={air}>
      {#if held && landing && !hidden}<path
          class="landing"
          d={pathOf(landing)}
          color={PIECE_COLOURS[held.piece]}
        />{/if}
    </svg>
    {#if held && !hidden}
      {#key held.piece}<Carried drawn={held} {table} lead={byKeys ? null : paced.lead} />{/key}
      {#if byKeys}
        <svg class="letters" viewBox={viewBoxOf(table)} role="presentation">
          {#each corners as { letter, spot, hovered } (letter)}
            <g class={['corner', { hovered }]} transform="translate({scaled(spot.x)} {scaled(spot.y)})">
              <circle r="15" /><text>{letter}</text>
            </g>
          {/each}
        </svg>
      {/if}
    {/if}
    {#if owner !== null}<p class="caption clipped owner" aria-hidden="true">{owner}'s board</p>{/if}
  </div>
  {#if phase !== 'over'}<Tray {tabletop} onpick={(piece) => intend({ type: 'pick', piece })} />{/if}
</section>

<style>
  section {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: inherit;
    height: 100%;
    -webkit-user-select: none;
    user-select: none;
  }

  section:not(.over) {
    touch-action: none;
  }

  section:not(.over) .piece {
    cursor: grab;
  }

  .owner {
    position: absolute;
    top: 0.375rem;
    left: 0.375rem;
    max-width: 70%;
    padding: 0.125rem 0.5rem;
    border-radius: 6px;
    background: var(--panel);
  }

  .dragging {
    cursor: grabbing;
  }

  .table {
    position: relative;
  }

  .air,
  .letters {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    overflow: visible;
    pointer-events: none;
    will-change: transform;
  }

  path {
    stroke-linejoin: round;
    pointer-events: none;
  }

  .solution {
    fill: none;
    stroke: #fff;
    stroke-width: 3;
  }

  .landing {
    fill: currentColor;
    fill-opacity: 0.35;
    stroke: currentColor;
    stroke-width: 4;
  }

  circle {
    fill: #090a16;
    stroke: #a7afd9;
    stroke-width: 1.5;
  }

  text {
    fill: #fff;
    font: 700 22px var(--mono);
    text-anchor: middle;
    dominant-baseline: central;
  }

  .hovered circle {
    fill: #fff;
  }

  .hovered text {
    fill: #090a16;
  }
</style>
