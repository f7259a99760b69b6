<script lang="ts">
  import type { Chart } from '@crosscade/client/battleship';
  import ShipTag from './ShipTag.svelte';

  const { chart, label }: { chart: Chart; label: string } = $props();
</script>

<ul class={{ many: chart.roster.length > 5 }} aria-label={label}>
  {#each chart.roster as ship (ship.name)}
    <li>
      <ShipTag {ship} sunk={ship.sunk} />
      <span class={['name', { sunk: ship.sunk }]} aria-hidden="true">{ship.name}</span>
      <span class="spoken-only">{ship.name}, {ship.sunk ? 'sunk' : 'afloat'}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    container-type: inline-size;
    display: flex;
    flex-direction: column;
    gap: var(--gap, 0.25rem);
  }

  .many {
    --gap: 0;
  }

  li {
    position: relative;
    font-size: clamp(1.0625rem, 15cqi, 1.5rem);
  }

  .name {
    display: none;
    color: var(--dim);
    font-size: clamp(0.75rem, 2.9cqi, 0.8125rem);
  }

  .sunk {
    text-decoration: line-through;
  }

  @media (min-height: 30.01rem) {
    @container waters (min-width: 40rem) {
      ul {
        flex-flow: row wrap;
        gap: 0.25rem 0.5rem;
        justify-content: space-between;
        padding-left: 1.25rem;
      }

      li {
        font-size: 4.2cqi;
      }

      .name {
        display: block;
      }
    }
  }
</style>
