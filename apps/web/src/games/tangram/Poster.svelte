<script lang="ts">
  import { PIECE_COLOURS } from '@crosscade/client/tangram';
  import { hullOf, polygonOf, readArrangement, spotOf } from '@crosscade/core/games/tangram';
  import { unwrap } from '@crosscade/core/kernel';
  import { pathOf } from './drawing.ts';

  const RABBIT = String.raw`L1 w; P v/ .s@L1.e; M nw .nw@L1.s>n1; L2 n .n@M.se; S1 w .s@L2.e; S2 e .s@L2.e; Q diamond .n@M.e`;
  const CAT = String.raw`Q diamond; S1 e .s@Q.w; S2 w .s@Q.e; L1 e .n@Q.e; M w .n@L1.n; L2 se .ne@L1.e; P h/ .sw@L2.se`;
  const SWAN = String.raw`L1 sw; M w .n@L1.n; S1 e .e@L1.n; Q diamond .s@L1.n; S2 w .s@Q.e; P H/ .e@S2.n; L2 s .sw@L1.ne`;

  /** An arrangement's pieces about its middle. */
  function piecesOf(notation: string): { readonly colour?: string; readonly d: string }[] {
    const placements = unwrap(readArrangement(notation));
    const { left, right, top, bottom } = hullOf(placements.flatMap(polygonOf));
    const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
    return placements.map((placement) => ({
      colour: PIECE_COLOURS[placement.piece],
      d: pathOf(polygonOf(placement).map(spotOf), middle),
    }));
  }
</script>

{#snippet figure(notation: string, transform: string, opacity: number)}
  <g {transform} {opacity}>
    {#each piecesOf(notation) as { colour, d } (d)}<path {d} fill={colour} />{/each}
  </g>
{/snippet}

<svg width="100%" height="100%" viewBox="-380 -175 760 350" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  <rect x="-380" y="-175" width="760" height="350" fill="#2e1a08" />
  <circle r="235" fill="#ffaf00" opacity="0.07" />
  <circle r="155" fill="#ffaf00" opacity="0.1" />
  <g stroke="#2e1a08" stroke-width="9" stroke-linejoin="round">
    {@render figure(RABBIT, 'translate(-245 10) rotate(-8) scale(-0.36 0.36)', 0.55)}
    {@render figure(CAT, 'translate(10) scale(0.46)', 1)}
    {@render figure(SWAN, 'translate(255 10) rotate(8) scale(0.36)', 0.55)}
  </g>
</svg>
