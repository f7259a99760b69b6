<!-- @component It is dark on light in both themes, since many cameras read no other. -->
<script lang="ts">
  import { encode } from 'uqr';

  /** The blank margin that the standard asks for, in modules. */
  const QUIET_ZONE = 4;

  const { link, label }: { link: string; label: string } = $props();
  const { size, data } = $derived(encode(link, { border: QUIET_ZONE }));
  const modules = $derived(data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''));
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <rect width={size} height={size} fill="#fff" />
  <path d={modules} fill="#000" />
</svg>

<style>
  svg {
    width: 100%;
    border-radius: var(--radius);
    forced-color-adjust: none;
  }
</style>
