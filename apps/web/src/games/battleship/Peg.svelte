<!-- @component What a shot left, about the origin. Each kind has its own shape, so none depends on colour. -->
<script lang="ts">
  const { kind, fresh = false }: { kind: 'miss' | 'hit' | 'sunk'; fresh?: boolean } = $props();
</script>

<g class={[kind, { fresh }]}>
  {#if fresh}<circle class="shock" r="18" />{/if}
  <g class="peg">
    {#if kind === 'miss'}
      <circle r="11" fill="none" stroke="#fff" stroke-opacity="0.3" stroke-width="1.5" />
      <circle r="6" fill="#fff" />
    {:else if kind === 'hit'}
      <path
        d="M0-16l4 7 7.3-2.3L9-4l7 4-7 4 2.3 7.3L4 9l-4 7-4-7-7.3 2.3L-9 4l-7-4 7-4-2.3-7.3L-4-9z"
        fill="#ff3b47"
        stroke="#4d0509"
        stroke-width="1.5"
        stroke-linejoin="round"
      />
      <circle r="4" fill="#ffe08a" />
    {:else}
      <rect x="-9" y="-9" width="18" height="18" rx="3" fill="#b81424" stroke="#36040a" stroke-width="1.5" />
      <path d="M-4-4L4 4M4-4L-4 4" stroke="#fff" stroke-width="2.8" stroke-linecap="round" />
    {/if}
  </g>
</g>

<style>
  .fresh .peg {
    animation: land 320ms cubic-bezier(0.3, 1.5, 0.6, 1);
  }

  .shock {
    --reach: 1.8;
    fill: none;
    stroke: #fff;
    stroke-width: 3;
    opacity: 0;
    animation: spread 600ms ease-out;
  }

  .hit .shock,
  .sunk .shock {
    --reach: 2.4;
    fill: #ffaf3c;
    stroke: #ff3b47;
  }

  .sunk .shock {
    --reach: 5;
    animation-duration: 900ms;
  }

  @keyframes land {
    from {
      opacity: 0;
      scale: 2.6;
    }
  }

  @keyframes spread {
    from {
      opacity: 0.9;
      scale: 0.2;
    }

    to {
      scale: var(--reach);
    }
  }
</style>
