<script lang="ts">
  import { catalog, readReplayFile, REPLAY_BYTES } from '@crosscade/client';
  import { webGames } from '../../games/registry.ts';
  import { getArcade } from '../../platform/arcade.ts';
  import { bytesOf } from '../../platform/files.ts';
  import { links } from '../../platform/routes.ts';
  import FileButton from '../../widgets/FileButton.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import Page from '../../widgets/Page.svelte';
  import Paged from '../../widgets/Paged.svelte';
  import EmptyHistory from './EmptyHistory.svelte';
  import PlayerStats from './PlayerStats.svelte';

  const ON_A_PAGE = 10;
  const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

  const { router, preferences } = getArcade();
  let refusal = $state<string | null>(null);

  async function open(file: File): Promise<void> {
    const bytes = await bytesOf(file, REPLAY_BYTES);
    const replay = bytes.ok ? readReplayFile(bytes.value) : bytes;
    if (!replay.ok) refusal = `${file.name}: ${replay.reason}`;
    else if (bytes.ok) router.go(links.replayFile, bytes.value);
  }
</script>

<Page title="Replays">
  <div class="buttons">
    <FileButton label="Open a replay file" onfile={open} />
    <a class="button" href={links.stats}><Icon name="chart" /> Stats</a>
  </div>
  {#if refusal}<p class="problem" role="alert">{refusal}</p>{/if}
  <PlayerStats>
    {#snippet children({ name, empty, matches })}
      {#if empty}
        <EmptyHistory
          text={empty}
          promise="Every match you finish is kept here, to step through or to send to a friend."
        />
      {:else}
        <Paged items={matches} size={ON_A_PAGE} what="matches" identity={name}>
          {#snippet children(page)}
            <ul aria-label="Past matches">
              {#each page as { id, game, date, against, result } (id)}
                {const Poster = $derived(webGames[game].Poster)}
                <li>
                  <a class="panel" href={links.replay(id)} style:--accent={preferences.accentOf(game)}>
                    <div class="poster"><Poster /></div>
                    <div class="words">
                      <span><b>{catalog[game].title}</b> {against}</span>
                      <small class="dim">{WHEN.format(date)}</small>
                    </div>
                    <strong>{result}</strong>
                  </a>
                </li>
              {/each}
            </ul>
          {/snippet}
        </Paged>
      {/if}
    {/snippet}
  </PlayerStats>
</Page>

<style>
  p,
  .words {
    overflow-wrap: anywhere;
  }

  /* So that both fit one row of a phone. */
  .buttons > :global(*) {
    padding-inline: 0.625rem;
  }

  ul {
    display: grid;
    gap: 0.75rem;
  }

  .panel {
    display: grid;
    grid-template-columns: clamp(4.5rem, 16vw, 6.5rem) minmax(0, 1fr) auto;
    gap: 0.75rem;
    align-items: center;
    padding: 0 0.75rem 0 0;
    overflow: clip;
    text-decoration: none;
  }

  .panel:hover {
    border-color: var(--accent);
  }

  .poster {
    height: 100%;
    min-height: 3.75rem;
  }

  .words {
    display: grid;
    padding-block: 0.375rem;
    line-height: 1.25;
  }

  b {
    color: var(--accent);
  }
</style>
