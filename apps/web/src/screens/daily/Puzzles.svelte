<!-- @component A day's puzzles, each a link that opens it, with how it stands. -->
<script lang="ts">
  import type { DailyRecord, Day } from '@crosscade/client';
  import { DAILY_TITLE, puzzlesOn } from '@crosscade/client';
  import { getArcade } from '../../platform/arcade.ts';
  import { links } from '../../platform/routes.ts';
  import Icon from '../../widgets/Icon.svelte';

  /** In `brief`, one that is done leads to the day's results, and not to practice. */
  const { record, day, brief = false }: { record: DailyRecord; day: Day; brief?: boolean } = $props();
  const { preferences } = getArcade();
  const ICONS = { new: 'play', begun: 'pause', solved: 'tick', helped: 'hint', failed: 'cross' } as const;
</script>

<ul class={{ brief }} aria-label={DAILY_TITLE}>
  {#each puzzlesOn(record, day) as { game, label, state, standing, action } (game)}
    {const open = $derived(state === 'new' || state === 'begun')}
    <li style:--accent={preferences.accentOf(game)}>
      <a class={['button', { open }]} href={brief && !open ? links.daily() : links.dailyPuzzle(day, game)}>
        <strong><Icon name={ICONS[state]} /> {label}</strong>
        <span class="standing dim">{brief && open ? action : standing}</span>
        {#if !brief}<span class="action">{action}</span>{/if}
      </a>
    </li>
  {/each}
</ul>

<style>
  ul,
  li {
    display: grid;
    gap: 0.625rem;
  }

  a {
    min-height: 3.25rem;
    padding-inline: 0.75rem;
    white-space: normal;
  }

  .open {
    border-color: var(--accent);
  }

  strong {
    display: flex;
    flex: 0 0 5.5rem;
    gap: 0.375rem;
    align-items: center;
    color: var(--accent);
  }

  .standing {
    flex: 1;
    font-size: 0.875rem;
    font-weight: 500;
    line-height: 1.1;
  }

  .action {
    font-size: 0.875rem;
  }

  .brief {
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.5rem;

    a {
      flex-direction: column;
      gap: 0;
      min-height: clamp(2.75rem, 5vw, 3.75rem);
      padding: 0.125rem;
      text-align: center;
    }

    strong,
    .standing {
      flex: none;
    }

    .standing {
      font-size: 0.75rem;
    }
  }
</style>
