<!-- @component A day's puzzles and results, with the calendar that opens earlier days. -->
<script lang="ts">
  import type { Day, Ranking } from '@crosscade/client';
  import {
    ABOUT_DAILIES,
    ABOUT_STREAK,
    DAILY_TITLE,
    dayHeading,
    linesToShare,
    monthAround,
    streakInWords,
    todayInLounge,
  } from '@crosscade/client';
  import { untrack } from 'svelte';
  import { getArcade } from '../../platform/arcade.ts';
  import { links } from '../../platform/routes.ts';
  import Page from '../../widgets/Page.svelte';
  import Calendar from './Calendar.svelte';
  import { Dailies } from './dailies.svelte.ts';
  import Puzzles from './Puzzles.svelte';
  import Share from './Share.svelte';

  const { opened }: { opened: Day | null } = $props();
  const arcade = getArcade();
  const dailies = new Dailies(arcade.documents);
  const { record, today } = $derived(dailies);
  let picked = $state(untrack(() => opened));
  const day = $derived(picked !== null && picked < today ? picked : today);
  const streak = $derived(streakInWords(record, today));
  const shared = $derived(linesToShare(record, day, today).join('\n'));
  const presence = $derived(arcade.lounge?.presence);
  const client = $derived(day === today && presence?.lobby.connection === 'live' ? presence.client : null);
  let rankings = $state.raw<readonly Ranking[]>([]);

  $effect(() => {
    if (client && record) void todayInLounge(client).then((found) => (rankings = found));
  });

  /** The address follows, for a reload and for Back, but the page stays as it is and keeps its focus. */
  function pick(wanted: Day): void {
    picked = wanted;
    history.replaceState(null, '', links.daily(wanted === today ? undefined : wanted));
  }
</script>

<Page title={DAILY_TITLE} wide>
  <div class="columns">
    <section class="panel stack" aria-label="Puzzles">
      <div>
        <h2 class="day">{dayHeading(day, today)}</h2>
        <p class="dim">{ABOUT_DAILIES}</p>
      </div>
      <Puzzles {record} {day} />
      {#if streak}<p class="streak">{streak}</p>{:else}<p class="dim">{ABOUT_STREAK}</p>{/if}
      {#if shared}{#key shared}<Share text={shared} />{/key}{/if}
    </section>
    <Calendar month={monthAround(record, day, today)} chosen={day} onpick={pick} />
  </div>
  {#if client}
    <section class="panel stack" aria-label="Today in the lounge">
      <h2>Today in the lounge</h2>
      <div class="columns rankings">
        {#each rankings as { caption, rows } (caption)}
          <div>
            <h3 class="caption">{caption}</h3>
            <ol>
              {#each rows as { id, name, mine, sentence }, index (id)}
                <li class={{ mine }}>
                  <span class="clipped">{index + 1}. <bdi>{name}</bdi></span> <span>{sentence}</span>
                </li>
              {/each}
            </ol>
          </div>
        {:else}
          <p class="dim">Nobody here has finished one yet.</p>
        {/each}
      </div>
    </section>
  {/if}
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--least, 20rem)), 1fr));
    gap: 1.25rem;
    align-items: start;
  }

  .rankings {
    --least: 14rem;
  }

  .day {
    font-size: 1.125rem;
  }

  p {
    font-size: 0.875rem;
  }

  .streak,
  .mine {
    color: var(--accent);
    font-size: 1rem;
    font-weight: 700;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.75rem;
  }
</style>
