<!-- @component One class round: its board and results for a host, and a summary for a pupil. -->
<script lang="ts">
  import { classRoundWithId, loadClassResults } from '@crosscade/client';
  import type { Result } from '@crosscade/core/kernel';
  import type { ClassResults } from '@crosscade/core/protocol';
  import { clock } from '../../../platform/clock.ts';
  import { BACK_TO_LOBBY, GO_TO_LOBBY } from '../../../platform/routes.ts';
  import type { Presence } from '../../../platform/tab-session.svelte.ts';
  import Message from '../../../widgets/Message.svelte';
  import Page from '../../../widgets/Page.svelte';
  import Waiting from '../../../widgets/Waiting.svelte';
  import PupilSummary from './PupilSummary.svelte';
  import TeacherBoard from './TeacherBoard.svelte';

  const { presence, id }: { presence: Presence; id: string } = $props();
  const { client, lobby } = $derived(presence);
  const listed = $derived(classRoundWithId(lobby, id));
  /** The last items of a round that is ended come in a moment after the news of its end. */
  const news = $derived(
    lobby.connection === 'live' &&
      `${listed?.phase} ${listed?.mine} ${listed?.phase === 'over' && lobby.board?.played}`,
  );
  let results = $state.raw<Result<ClassResults> | null>(null);
  const contest = $derived(listed ?? (results?.ok ? { ...results.value.contest, heardAt: clock.now() } : null));

  $effect(() => {
    if (news) void loadClassResults(client, id).then((loaded) => (results = loaded));
  });
</script>

{#if contest && lobby.me.host}
  <TeacherBoard {presence} {contest} results={results?.ok ? results.value : null} />
{:else}
  <Page title="Class round" game={contest?.terms.game} back={BACK_TO_LOBBY}>
    {#if !results}
      <div class="panel"><Waiting text="Fetching the results…" /></div>
    {:else if results.ok}
      <PupilSummary {presence} results={results.value} />
    {:else}
      <Message text={results.reason} next={GO_TO_LOBBY} />
    {/if}
  </Page>
{/if}
