<script lang="ts">
  import type { Day, Month } from '@crosscade/client';
  import { DAILY_GAMES, WEEKDAYS } from '@crosscade/client';
  import Icon from '../../widgets/Icon.svelte';

  const { month, chosen, onpick }: { month: Month; chosen: Day; onpick: (day: Day) => void } = $props();
</script>

{#snippet turn(label: string, icon: 'back' | 'forward', day: Day | null)}
  <button class="tool" aria-label={label} aria-disabled={day === null} onclick={() => day && onpick(day)}>
    <Icon name={icon} />
  </button>
{/snippet}

<section class="panel" aria-label="Calendar">
  <header>
    {@render turn('Earlier month', 'back', month.earlier)}
    <h2 aria-live="polite">{month.title}</h2>
    {@render turn('Later month', 'forward', month.later)}
  </header>
  <div class="days">
    {#each WEEKDAYS as weekday (weekday)}<span class="caption" aria-hidden="true">{weekday.slice(0, 2)}</span>{/each}
    {#each month.weeks.flat() as cell, place (place)}
      {#if cell}
        <button
          aria-label={cell.inWords}
          aria-pressed={cell.day === chosen}
          disabled={cell.ahead}
          onclick={() => onpick(cell.day)}
        >
          {cell.number}
          <span class="dots">
            {#each DAILY_GAMES.slice(0, cell.played) as game, index (game)}<i class={{ solved: index < cell.solved }}
              ></i>{/each}
          </span>
        </button>
      {:else}<span></span>{/if}
    {/each}
  </div>
</section>

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  .days {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 3px;
    text-align: center;
  }

  .days button {
    min-height: 2.75rem;
    border: 2px solid transparent;
    border-radius: 8px;
    background: var(--raised);
    font-weight: 600;
  }

  .days [aria-pressed='true'] {
    border-color: var(--accent);
  }

  .days :disabled,
  [aria-disabled='true'] {
    background: none;
    opacity: 0.4;
    cursor: default;
  }

  .dots {
    display: flex;
    gap: 2px;
    justify-content: center;
    height: 7px;
  }

  i {
    width: 7px;
    border: 1px solid var(--bad);
    border-radius: 50%;
  }

  .solved {
    border: 3.5px solid var(--good);
  }
</style>
