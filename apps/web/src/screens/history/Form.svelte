<!-- @component The last rounds, oldest first, and the streak that they make. -->
<script lang="ts">
  import type { Streak, Verdict } from '@crosscade/core/client';
  import { VERDICT_NAMES } from '@crosscade/core/client';

  const { recent, streak }: { recent: readonly Verdict[]; streak: Streak } = $props();
  const names = $derived(recent.map((verdict) => VERDICT_NAMES[verdict]));
</script>

<div>
  <p><span class="caption">Lately</span> <span>Streak <b>{streak.current}</b>, best <b>{streak.best}</b></span></p>
  <div class="rounds" role="img" aria-label={names.join(', ')}>
    {#each recent as verdict, index (index)}<span class={verdict}>{names[index]?.[0]}</span>{/each}
  </div>
</div>

<style>
  p {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    margin-bottom: 0.25rem;
    font-size: 0.875rem;
  }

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
