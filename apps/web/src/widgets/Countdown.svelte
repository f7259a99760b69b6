<script lang="ts">
  import { timeToGo } from '@crosscade/client';
  import type { Millis } from '@crosscade/core/kernel';
  import { tickingNow } from '../platform/ticking.svelte.ts';

  const URGENT_SECONDS = 5;

  const { until, label = 'Time for this move' }: { until: Millis; label?: string } = $props();
  const seconds = $derived(Math.max(0, Math.ceil((until - tickingNow()) / 1000)));
</script>

<span role="timer" aria-label={label} class={{ urgent: seconds <= URGENT_SECONDS }}>
  {timeToGo(seconds * 1000)}
</span>

<style>
  span {
    flex: none;
    padding: 0.125rem 0.4rem;
    border-radius: 6px;
    background: var(--raised);
    font: 700 1rem/1 var(--mono);
  }

  .urgent {
    background: var(--bad);
    color: var(--on-accent);
  }
</style>
