<!-- @component The features of a head of radius 16, about the origin of an SVG. -->
<script lang="ts">
  const MOUTHS = {
    glad: 'M-7 3q7 11 14 0z',
    calm: 'M-6 5q6 5 12 0',
    uneasy: 'M-5 7h10',
    worried: 'M-6 9q6-6 12 0',
    out: 'M-5 8h10',
  } as const;

  const { mood }: { mood: keyof typeof MOUTHS } = $props();
</script>

<path d={MOUTHS[mood]} />
{#if mood === 'out'}
  <path d="M-8-6l5 5m0-5l-5 5M3-6l5 5m0-5l-5 5" />
{:else}
  <path class="eyes" d="M-5.5-4v1M5.5-4v1" />
{/if}

<style>
  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .eyes {
    stroke-width: 3.5;
  }
</style>
