<script lang="ts">
  import type { Replay } from '@crosscade/client';
  import { loadReplay, readReplayFile } from '@crosscade/client';
  import type { Result } from '@crosscade/core/kernel';
  import { refuse } from '@crosscade/core/kernel';
  import { getArcade, playerName } from '../../platform/arcade.ts';
  import { links } from '../../platform/routes.ts';
  import ReplayViewer from './ReplayViewer.svelte';

  /** Without an id, the replay is a file that the list of matches has handed on. */
  const { id }: { id: string | null } = $props();
  const arcade = getArcade();
  const { documents, router } = arcade;

  function handedOn(): Result<Replay> {
    const { historyState } = router;
    if (historyState instanceof Uint8Array) return readReplayFile(historyState);
    return refuse('That replay came from a file, which this address does not hold: open the file again.');
  }
</script>

<ReplayViewer
  load={() => (id === null ? handedOn() : loadReplay(documents, playerName(arcade), id))}
  back={{ href: links.replays, label: 'All replays' }}
/>
