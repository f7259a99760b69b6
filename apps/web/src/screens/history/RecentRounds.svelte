<!-- @component The last rounds, oldest first, and the streak that they make. -->
<script lang="ts">
  import type { Streak, Verdict } from '@crosscade/client';
  import { VERDICT_NAMES } from '@crosscade/client';
  import RecordHeading from './RecordHeading.svelte';

  const { recent, streak }: { recent: readonly Verdict[]; streak: Streak } = $props();
  const names = $derived(recent.map((verdict) => VERDICT_NAMES[verdict]));
</script>

<div>
  <RecordHeading name="Lately">Streak <b>{streak.current}</b>, best <b>{streak.best}</b></RecordHeading>
  <div class="rounds" role="img" aria-label={names.join(', ')}>
    {#each recent as verdict, index (index)}<span class={verdict}>{names[index]?.[0]}</span>{/each}
  </div>
</div>

<style>
  .rounds {
    display: grid;
    grid-auto-columns: minmax(0, 1.5rem);
    grid-auto-flow: column;
    gap: 2px;
    font: 700 0.75rem/1.5rem var(--mono);
    text-align: center;
  }

  .rounds span {
    border-radius: 4px;
    background: var(--raised);
  }

  .rounds .won {
    background: var(--good);
    color: var(--on-accent);
  }

  .lost {
    color: var(--bad);
  }

  .draw {
    color: var(--amber);
  }
</style>
