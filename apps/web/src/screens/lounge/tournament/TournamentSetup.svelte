<script lang="ts">
  import { ABOUT_KINDS, chatOpenTo, createTournament, newTournament, tournamentFields } from '@crosscade/client';
  import { TITLE_CHARACTERS } from '@crosscade/core/protocol';
  import FormRow from '../../../games/FormRow.svelte';
  import { getArcade } from '../../../platform/arcade.ts';
  import { links } from '../../../platform/routes.ts';
  import type { Presence } from '../../../platform/tab-session.svelte.ts';
  import Fields from '../../../widgets/Fields.svelte';
  import Page from '../../../widgets/Page.svelte';

  const { presence }: { presence: Presence } = $props();
  const { client, lobby } = $derived(presence);
  const { router } = getArcade();
  let draft = $state.raw(newTournament());
  let title = $state('');
  let sending = $state(false);
  let refusal = $state<string | null>(null);
  const fields = $derived(tournamentFields(draft, lobby.house));

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (sending) return;
    sending = true;
    const made = await createTournament(client, { ...draft, title });
    if (made.ok) router.replace(links.tournament(made.value));
    else [sending, refusal] = [false, made.reason];
  }
</script>

<Page
  title="New tournament"
  game={draft.terms.game}
  back={{ href: links.tournaments, label: 'Back to the tournaments' }}
>
  <form class="panel stack" onsubmit={submit}>
    {#if chatOpenTo(lobby).why === null}
      <label class="labelled">
        <span class="caption">Title</span>
        <input class="text-field" maxlength={TITLE_CHARACTERS} placeholder="If you like" bind:value={title} />
      </label>
    {/if}
    <Fields fields={fields.slice(0, 1)} onpick={(picked) => (draft = picked)} />
    <p class="dim">{ABOUT_KINDS[draft.kind]}</p>
    <Fields fields={fields.slice(1)} onpick={(picked) => (draft = picked)} />
    <FormRow terms={draft.terms} seed={null} onchange={(terms) => (draft = { ...draft, terms })} />
    {#if refusal}<p class="problem" role="alert">{refusal}</p>{/if}
    <button class="button primary">Open for entries</button>
  </form>
</Page>
