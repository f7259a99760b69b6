<script lang="ts">
  import type { HistoryEntry } from '@crosscade/core/client';
  import { clearHistory, clearQuestion, scoresOf, statsCsv, statsJson, statsOf } from '@crosscade/core/client';
  import Question from '../../games/cabinet/Question.svelte';
  import { getArcade } from '../../platform/arcade.ts';
  import { download } from '../../platform/download.ts';
  import { links } from '../../platform/routes.ts';
  import Icon from '../../widgets/Icon.svelte';
  import Page from '../../widgets/Page.svelte';
  import AccuracyChart from './AccuracyChart.svelte';
  import BestTimes from './BestTimes.svelte';
  import GameRecord from './GameRecord.svelte';
  import Headline from './Headline.svelte';
  import Unplayed from './Unplayed.svelte';
  import Whose from './Whose.svelte';

  /** Without it, Excel reads a name's accents as Windows-1252. */
  const BOM = '\uFEFF';

  const { shelf, announcer } = getArcade();
  let asking = $state(false);
  let refusal = $state<string | null>(null);

  function saveJson(name: string, history: readonly HistoryEntry[]): void {
    download('crosscade-stats.json', `${JSON.stringify(statsJson(name, history), null, 2)}\n`, 'application/json');
  }

  function saveCsv(name: string, history: readonly HistoryEntry[]): void {
    const csv = statsCsv(name, history);
    download('crosscade-stats.csv', /\P{ASCII}/u.test(csv) ? BOM + csv : csv, 'text/csv');
  }

  async function answer(yes: boolean, name: string, reload: () => Promise<void>): Promise<void> {
    asking = false;
    if (!yes) return;
    const cleared = await clearHistory(shelf, name);
    refusal = cleared.ok ? null : cleared.reason;
    if (cleared.ok) announcer.say(`The history of ${name} is cleared.`);
    await reload();
  }
</script>

<Page title="Stats" wide>
  <Whose>
    {#snippet children({ name, history }, reload)}
      {#if history.length === 0}
        <Unplayed {name} promise="Every round you finish is counted here: wins, streaks, accuracy and best times." />
      {:else}
        {const stats = $derived(statsOf(history))}
        <Headline {name} {stats} />
        <div class="games">
          {#each stats.games as record (record.game)}
            <GameRecord {record}>
              {#if record.game === 'battleship' && stats.accuracy}<AccuracyChart accuracy={stats.accuracy} />{/if}
              {#if record.game === 'tangram'}<BestTimes scores={scoresOf([{ name, history }])} />{/if}
            </GameRecord>
          {/each}
        </div>
        <div class="buttons">
          <a class="button" href={links.replays}><Icon name="play" /> Replays</a>
          <button class="button" aria-label="Download JSON" onclick={() => saveJson(name, history)}>
            <Icon name="download" /> JSON
          </button>
          <button class="button" aria-label="Download CSV" onclick={() => saveCsv(name, history)}>
            <Icon name="download" /> CSV
          </button>
          <button class="button" onclick={() => (asking = true)}>Clear history</button>
        </div>
      {/if}
      {#if refusal}<p class="problem" role="alert">{refusal}</p>{/if}
      {#if asking}<Question text={clearQuestion(name)} onanswer={(yes) => answer(yes, name, reload)} />{/if}
    {/snippet}
  </Whose>
</Page>

<style>
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 21rem), 1fr));
    gap: inherit;
  }

  .buttons > * {
    flex-basis: 9rem;
  }
</style>
