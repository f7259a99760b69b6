<script lang="ts" module>
  /** The form opens on the game that it last showed. */
  let lastGame: GameId = FIRST_GAME;
</script>

<script lang="ts">
  import type { Choices, FormField, LobbyAction } from '@crosscade/client';
  import {
    against,
    catalog,
    FIRST_GAME,
    GAME_IDS,
    gamesFor,
    loadChoices,
    proposalFields,
    proposed,
    saveChoices,
  } from '@crosscade/client';
  import type { GameId } from '@crosscade/core/games';
  import { onMount, untrack } from 'svelte';
  import FormRow from '../../../games/FormRow.svelte';
  import { getArcade } from '../../../platform/arcade.ts';
  import { takeFocus } from '../../../platform/focus.ts';
  import { onReconnect } from '../../../platform/reconnecting.svelte.ts';
  import Dialog from '../../../widgets/Dialog.svelte';
  import Fields from '../../../widgets/Fields.svelte';

  const { action, onclose }: { action: LobbyAction & { asks: 'terms' }; onclose: () => void } = $props();
  const { documents, preferences, lounge } = getArcade();
  const games = untrack(() => gamesFor(action));
  let game = $state(untrack(() => action.game) ?? (games.includes(lastGame) ? lastGame : FIRST_GAME));
  /** Last time's choices for each game. Only their terms change here, so playing alone keeps its opponent. */
  let remembered = $state.raw<readonly Choices[]>([]);
  let refusal = $state<string | null>(null);
  onReconnect(() => (refusal = null));
  const kept = $derived(remembered.find(({ terms }) => terms.game === game));
  const choices = $derived(kept && proposed(kept, action));

  const gameField: FormField<GameId> = $derived({
    id: 'game',
    label: 'Game',
    options: games.map((id) => ({ label: catalog[id].title, chosen: id === game, result: id })),
  });

  onMount(async () => {
    remembered = await Promise.all(GAME_IDS.map((id) => loadChoices(documents, id, ['computer', 'device', 'lounge'])));
  });

  function pick({ terms }: Pick<Choices, 'terms'>): void {
    remembered = remembered.map((last) => (last === kept ? { ...last, terms } : last));
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!kept || !choices) return;
    void saveChoices(documents, against(kept, kept.opponent));
    const answer = await action.run(choices.terms);
    if (answer.ok) onclose();
    else refusal = answer.reason;
  }
</script>

{#if choices}
  <div style:--accent={preferences.accentOf(choices.terms.game)}>
    <Dialog title={action.title} {onclose}>
      <form class="stack" onsubmit={submit}>
        <Fields fields={[gameField]} onpick={(id) => (game = lastGame = id)} />
        <Fields fields={proposalFields(choices, action, lounge?.presence?.lobby.house)} onpick={pick} />
        <FormRow terms={choices.terms} seed={null} onchange={(terms) => pick({ terms })} />
        {#if action.note}<p class="dim">{action.note}</p>{/if}
        {#if refusal}<p class="problem" role="alert">{refusal}</p>{/if}
        <div class="buttons">
          <button class="button primary" {@attach takeFocus}>{action.submit}</button>
          <button class="button" type="button" onclick={onclose}>Cancel</button>
        </div>
      </form>
    </Dialog>
  </div>
{/if}

<style>
  form {
    gap: clamp(0.5rem, 1.4dvh, 1rem);
  }

  .buttons {
    position: sticky;
    bottom: calc(-1 * clamp(0.875rem, 3vw, 1.5rem));
    margin-bottom: -0.5rem;
    padding-block: 0.375rem 0.625rem;
    background: var(--panel);
  }
</style>
