<script lang="ts" module>
  import type { Person } from '@crosscade/core/protocol';

  /** Whom an offer is for: one player, whoever has its link, or whoever waits for the same game. */
  export type Recipient = Person | 'invite' | 'quick';
</script>

<script lang="ts">
  import type { Choices, Field, Terms } from '@crosscade/client';
  import { against, catalog, fieldsFor, GAME_IDS, loadChoices, saveChoices } from '@crosscade/client';
  import type { GameId } from '@crosscade/core/games';
  import type { Result } from '@crosscade/core/kernel';
  import { onMount } from 'svelte';
  import FormRow from '../../../games/FormRow.svelte';
  import { getArcade } from '../../../platform/arcade.ts';
  import { takeFocus } from '../../../platform/focus.ts';
  import type { Presence } from '../../../platform/lounge-visit.svelte.ts';
  import Dialog from '../../../widgets/Dialog.svelte';
  import Fields from '../../../widgets/Fields.svelte';

  const WORDS = {
    invite: { title: 'Invite by link', action: 'Make the link' },
    quick: { title: 'Quick match', action: 'Find a player' },
  };

  interface Props {
    presence: Presence;
    to: Recipient;
    game: GameId;
    onclose: () => void;
  }

  let { presence, to, onclose, game = $bindable() }: Props = $props();
  const { client, lobby } = $derived(presence);
  const { title, action } = $derived(
    typeof to === 'string' ? WORDS[to] : { title: `Challenge ${to.name}`, action: 'Send challenge' },
  );
  const { documents, preferences } = getArcade();
  /** Last time's choices for each game. Only their terms change here, so playing alone keeps its opponent. */
  let remembered = $state.raw<readonly Choices[]>([]);
  let refusal = $state<string | null>(null);
  const kept = $derived(remembered.find(({ terms }) => terms.game === game));
  const choices = $derived(kept && against(kept, 'lounge'));

  const gameField: Field<GameId> = $derived({
    label: 'Game',
    options: GAME_IDS.map((id) => ({ label: catalog[id].title, chosen: id === game, result: id })),
  });

  onMount(async () => {
    remembered = await Promise.all(GAME_IDS.map((id) => loadChoices(documents, id, ['computer', 'device', 'lounge'])));
  });

  function pick({ terms }: Pick<Choices, 'terms'>): void {
    remembered = remembered.map((last) => (last === kept ? { ...last, terms } : last));
  }

  const send = (terms: Terms): Promise<Result<void>> =>
    typeof to === 'string' ? client[to](terms) : client.challenge(to.id, terms);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!kept || !choices) return;
    void saveChoices(documents, against(kept, kept.opponent));
    const answer = await send(choices.terms);
    if (answer.ok) onclose();
    else refusal = answer.reason;
  }
</script>

{#if choices}
  <div style:--accent={preferences.accentOf(choices.terms.game)}>
    <Dialog {title} {onclose}>
      <form class="stack" onsubmit={submit}>
        <div class="games"><Fields fields={[gameField]} onpick={(id) => (game = id)} /></div>
        <Fields fields={fieldsFor(choices, ['lounge'], lobby.house)} onpick={pick} />
        <FormRow terms={choices.terms} seed={null} onchange={(terms) => pick({ terms })} />
        {#if to === 'quick'}<p class="dim">
            If somebody is waiting for this game already, you play by their rules.
          </p>{/if}
        {#if refusal}<p class="problem" role="alert">{refusal}</p>{/if}
        <div class="buttons">
          <button class="button primary" {@attach takeFocus}>{action}</button>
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

  .games :global(label) {
    white-space: nowrap;
  }

  /* A phone has no room for the four titles in one row. */
  @media (max-width: 30rem) {
    .games :global(.options) {
      display: grid;
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
