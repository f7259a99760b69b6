<!-- @component What the heat map points out in a cell, about the origin. Each kind has its own shape. -->
<script lang="ts" module>
  const SHAPES = {
    chosen: 'M0-18a18 18 0 1 0 0 36 18 18 0 0 0 0-36',
    best: 'M-18-9v-9h9M9-18h9v9M18 9v9H9M-9 18h-9V9',
    ship: 'M-7 13H7',
  } as const;

  export type MarkerKind = keyof typeof SHAPES;
</script>

<script lang="ts">
  const { kind }: { kind: MarkerKind } = $props();
</script>

<!-- Light on dark, so that it shows on the hottest cell and on the coldest. -->
<g fill="none" stroke-linecap="round" stroke-linejoin="round">
  <path d={SHAPES[kind]} stroke="#0b0d1a" stroke-width="5.5" />
  <path d={SHAPES[kind]} stroke={kind === 'ship' ? '#9fb0c8' : '#fff'} stroke-width="2.8" />
</g>
