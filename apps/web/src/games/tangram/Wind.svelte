<!-- @component Streaks that blow over a board, the way that its pieces are drifting. -->
<script lang="ts">
  import type { Board } from '@crosscade/core/games/tangram';
  import { floatingOf } from '@crosscade/core/games/tangram';
  import { seededRng } from '@crosscade/core/kernel';
  import { untrack } from 'svelte';

  const STREAKS = 16;

  const { board }: { board: Board } = $props();
  const rng = seededRng('wind');
  const streaks = Array.from({ length: STREAKS }, (_, index) => ({
    top: (100 * index) / STREAKS,
    left: rng.below(80),
    lasts: 700 + rng.below(800),
  }));

  // Read once, since the wind does not turn when the player catches a piece.
  const downwind = untrack(() => board).reduce(
    (sum, laid) => {
      const to = floatingOf(laid);
      const from = laid.drift?.from ?? to;
      return { x: sum.x + to.x - from.x, y: sum.y + to.y - from.y };
    },
    { x: 0, y: 0 },
  );
</script>

<div style:rotate="{Math.atan2(downwind.y, downwind.x)}rad">
  {#each streaks as { top, left, lasts } (top)}
    <i style:top="{top}%" style:left="{left}%" style:animation-duration="{lasts}ms"></i>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: -15% 0;
    pointer-events: none;
  }

  i {
    position: absolute;
    width: 24%;
    height: 3px;
    border-radius: 2px;
    background: linear-gradient(90deg, transparent, var(--cyan));
    opacity: 0.7;
    animation: blow linear infinite;
  }

  @keyframes blow {
    from {
      translate: -160%;
      opacity: 0;
    }

    50% {
      opacity: 0.8;
    }

    to {
      translate: 160%;
      opacity: 0;
    }
  }
</style>
