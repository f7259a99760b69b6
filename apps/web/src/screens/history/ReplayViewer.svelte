<!-- @component Plays a replay from anywhere on its game's own screen. -->
<script lang="ts">
  import type { Replay, SomeLocalTable } from '@crosscade/client';
  import { openReplay, replayFileName, replayText } from '@crosscade/client';
  import type { Result } from '@crosscade/core/kernel';
  import { onDestroy, untrack } from 'svelte';
  import { setReplayExport } from '../../games/frame/context.ts';
  import GameScreen from '../../games/GameScreen.svelte';
  import { getArcade } from '../../platform/arcade.ts';
  import { clock } from '../../platform/clock.ts';
  import { download } from '../../platform/files.ts';
  import type { Link } from '../../platform/routes.ts';
  import Message from '../../widgets/Message.svelte';
  import Page from '../../widgets/Page.svelte';

  interface Props {
    load: () => Promise<Result<Replay>> | Result<Replay>;
    back: Link;
  }

  const { load, back }: Props = $props();
  const { router } = getArcade();
  let replay: Replay | null = null;

  async function open(): Promise<Result<SomeLocalTable>> {
    const found = await load();
    if (!found.ok) return found;
    replay = found.value;
    return openReplay(replay, clock);
  }

  const opening = untrack(open);

  setReplayExport(() => replay && download(replayFileName(replay), replayText(replay), 'application/json'));

  onDestroy(() => void opening.then((table) => table.ok && table.value.close()));
</script>

{#await opening then table}
  {#if table.ok}
    <GameScreen table={table.value} onleave={() => router.retreat(back.href)} />
  {:else}
    <Page title="No replay">
      <Message text={table.reason} next={back} />
    </Page>
  {/if}
{/await}
