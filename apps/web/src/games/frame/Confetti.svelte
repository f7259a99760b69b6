<script lang="ts">
  import { seededRng } from '@crosscade/core/kernel';

  const COLOURS = ['#ffd75f', '#00d7ff', '#ff87d7', '#5fdf8f'];
  const rng = seededRng('confetti');
  const pieces = Array.from({ length: 48 }, (_, index) => ({
    colour: COLOURS[index % COLOURS.length],
    left: rng.below(100),
    drift: rng.below(30) - 15,
    delay: rng.below(700),
  }));
</script>

<div aria-hidden="true">
  {#each pieces as { colour, left, drift, delay }, index (index)}
    <i style:background={colour} style:left="{left}%" style:--drift="{drift}vw" style:animation-delay="{delay}ms"></i>
  {/each}
</div>

<style>
  div {
    position: fixed;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }

  i {
    position: absolute;
    top: -1rem;
    width: 0.625rem;
    height: 0.625rem;
    animation: fall 1.8s ease-in;
  }

  @keyframes fall {
    to {
      translate: var(--drift) 105dvh;
      rotate: 1 1 1 900deg;
    }
  }
</style>
