<script lang="ts">
  import type { ClearAction } from '@crosscade/client';
  import { getArcade } from '../../platform/arcade.ts';
  import { download } from '../../platform/files.ts';
  import { links } from '../../platform/routes.ts';
  import Icon from '../../widgets/Icon.svelte';
  import Page from '../../widgets/Page.svelte';
  import Question from '../../widgets/Question.svelte';
  import EmptyHistory from './EmptyHistory.svelte';
  import GameRecord from './GameRecord.svelte';
  import Headline from './Headline.svelte';
  import PlayerStats from './PlayerStats.svelte';

  const { announcer } = getArcade();
  let asking = $state.raw<ClearAction | null>(null);
  let refusal = $state<string | null>(null);

  async function answer(yes: boolean, reload: () => Promise<void>): Promise<void> {
    const clearing = yes && asking?.run();
    asking = null;
    if (!clearing) return;
    const cleared = await clearing;
    refusal = cleared.ok ? null : cleared.reason;
    if (cleared.ok) announcer.say(cleared.value);
    await reload();
  }
</script>

<Page title="Stats" wide>
  <PlayerStats>
    {#snippet children({ name, empty, headline, games, actions }, reload)}
      {#if empty}
        <EmptyHistory
          text={empty}
          promise="Every round you finish is counted here: wins, streaks, accuracy and best times."
        />
      {:else}
        <Headline {name} {headline} />
        <div class="games">
          {#each games as record (record.game)}<GameRecord {record} />{/each}
        </div>
        <div class="buttons">
          <!-- A game's own pages are linked from its record. -->
          {#each actions as action (action.label)}
            {#if action.kind === 'replays'}
              <a class="button" href={links.replays}><Icon name="play" /> {action.label}</a>
            {:else if action.kind === 'download'}
              <button
                class="button"
                aria-label="Download {action.label}"
                onclick={() => download(action.file, action.text(), action.type)}
              >
                <Icon name="download" />
                {action.label}
              </button>
            {:else if action.kind === 'clear'}
              <button class="button" onclick={() => (asking = action)}>{action.label}</button>
            {/if}
          {/each}
        </div>
      {/if}
      {#if refusal}<p class="problem" role="alert">{refusal}</p>{/if}
      {#if asking}<Question text={asking.question} onanswer={(yes) => answer(yes, reload)} />{/if}
    {/snippet}
  </PlayerStats>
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
