<script lang="ts">
  import type { Replay, SomeLocalTable } from '@crosscade/client';
  import { loadReplay, openReplay, readReplayFile, replayFileName, replayText } from '@crosscade/client';
  import type { Result } from '@crosscade/core/kernel';
  import { refuse } from '@crosscade/core/kernel';
  import { onDestroy, untrack } from 'svelte';
  import { offerExport } from '../../games/frame/exporting.ts';
  import GameScreen from '../../games/GameScreen.svelte';
  import { getArcade, playerName } from '../../platform/arcade.ts';
  import { clock } from '../../platform/clock.ts';
  import { download } from '../../platform/download.ts';
  import { links } from '../../platform/routes.ts';
  import Message from '../../widgets/Message.svelte';
  import Page from '../../widgets/Page.svelte';

  /** Without an id, the replay is a file that the list of matches has handed on. */
  const { id }: { id: string | null } = $props();
  const arcade = getArcade();
  const { documents, router } = arcade;
  let replay: Replay | null = null;

  function handedOn(): Result<Replay> {
    const { historyState } = router;
    if (historyState instanceof Uint8Array) return readReplayFile(historyState);
    return refuse('That replay came from a file, which this address does not hold: open the file again.');
  }

  async function open(): Promise<Result<SomeLocalTable>> {
    const found = id === null ? handedOn() : await loadReplay(documents, playerName(arcade), id);
    if (!found.ok) return found;
    replay = found.value;
    return openReplay(replay, clock);
  }

  const opening = untrack(open);

  offerExport(() => replay && download(replayFileName(replay), replayText(replay), 'application/json'));

  onDestroy(() => void opening.then((table) => table.ok && table.value.close()));
</script>

{#await opening then table}
  {#if table.ok}
    <GameScreen table={table.value} onleave={() => router.retreat(links.replays)} />
  {:else}
    <Page title="No replay">
      <Message text={table.reason}><a class="button primary" href={links.replays}>All replays</a></Message>
    </Page>
  {/if}
{/await}
