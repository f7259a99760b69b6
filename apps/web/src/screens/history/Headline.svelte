<!-- @component A player's figures over all games. -->
<script lang="ts">
  import type { StatsModel } from '@crosscade/client';

  const { name, headline }: Pick<StatsModel, 'name' | 'headline'> = $props();
</script>

<section class="panel" aria-label="All games">
  <h2 class="clipped">{name}</h2>
  <dl>
    {#each headline as { label, figure } (label)}
      <div>
        <dt class="caption">{label}</dt>
        <dd>{figure}</dd>
      </div>
    {/each}
  </dl>
</section>

<style>
  h2 {
    margin-bottom: 0.5rem;
    font-size: 1.25rem;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(4, auto);
    gap: 0.5rem;
  }

  dt {
    letter-spacing: 0;
  }

  dd {
    color: var(--accent);
    font: 700 clamp(1.375rem, 5vw, 2.25rem) / 1.2 var(--mono);
  }
</style>
