<!-- @component The teacher's form for a class round, and the earlier rounds. -->
<script lang="ts">
  import type { Terms } from '@crosscade/client';
  import { classFields, classGameOf, classPlan, createClassRound, WORD_GAME, wordListAction } from '@crosscade/client';
  import { untrack } from 'svelte';
  import FormRow from '../../../games/FormRow.svelte';
  import { getArcade } from '../../../platform/arcade.ts';
  import { takeFocus } from '../../../platform/focus.ts';
  import { BACK_TO_LOBBY, links } from '../../../platform/routes.ts';
  import type { Presence } from '../../../platform/tab-session.svelte.ts';
  import Fields from '../../../widgets/Fields.svelte';
  import Page from '../../../widgets/Page.svelte';
  import { ActionRunner } from '../action-runner.svelte.ts';
  import ActionStatus from '../ActionStatus.svelte';
  import EarlierContests from '../EarlierContests.svelte';

  const { presence }: { presence: Presence } = $props();
  const { client, lobby } = $derived(presence);
  const { router } = getArcade();
  const runner = new ActionRunner();
  const list = $derived(JSON.stringify(lobby.house.list));
  let plan = $state.raw(untrack(() => classPlan(lobby.house)));
  let sending = $state(false);

  // A list that has just been offered is the one to play.
  $effect(() => {
    if (list) untrack(() => (plan = classPlan(lobby.house, plan.terms.game, plan)));
  });

  const pick = (terms: Terms): void => void (plan = { ...plan, terms: classGameOf(terms).picked?.(terms) ?? terms });

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (sending) return;
    sending = true;
    const made = await createClassRound(client, plan);
    if (made.ok) router.go(links.contest(made.value));
    else [sending, runner.refusal] = [false, made.reason];
  }
</script>

<Page title="Class round" game={plan.terms.game} back={BACK_TO_LOBBY}>
  <form class="panel stack" onsubmit={submit}>
    <Fields fields={classFields(plan, lobby.house)} onpick={(picked) => (plan = picked)} />
    {#if classGameOf(plan.terms).picked}<FormRow terms={plan.terms} seed={null} onchange={pick} />{/if}
    <ActionStatus {runner} />
    <div class="buttons">
      <!-- Until a list has arrived, the form still stands for other words. -->
      <button class="button primary" disabled={runner.sent !== null} {@attach takeFocus}>Get the class ready</button>
      {#if plan.terms.game === WORD_GAME}
        {const action = $derived(wordListAction(client))}
        <button class="button" type="button" onclick={() => runner.start(action)}>{action.label}</button>
      {/if}
    </div>
  </form>
  <EarlierContests {presence} only="classes" title="Earlier rounds" />
</Page>
