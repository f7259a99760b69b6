<script lang="ts">
  import type { Choices, Field, Terms } from '@crosscade/core/client';
  import { against, catalog, fieldsFor, GAME_IDS, loadChoices, saveChoices } from '@crosscade/core/client';
  import type { GameId } from '@crosscade/core/games';
  import type { Result } from '@crosscade/core/kernel';
  import type { Person } from '@crosscade/core/protocol';
  import { onMount } from 'svelte';
  import { getArcade } from '../../platform/arcade.ts';
  import { takeFocus } from '../../platform/focus.ts';
  import Dialog from '../../widgets/Dialog.svelte';
  import Fields from '../../widgets/Fields.svelte';
  import FigureField from '../tangram/FigureField.svelte';

  interface Props {
    to: Person | null;
    send: (terms: Terms) => Promise<Result<void>>;
    onclose: () => void;
  }

  const { to, send, onclose }: Props = $props();
  const { shelf, preferences } = getArcade();
  /** Last time's choices for each game. Only their terms change here, so playing alone keeps its opponent. */
  let remembered = $state.raw<readonly Choices[]>([]);
  let game = $state<GameId | undefined>(GAME_IDS[0]);
  let refusal = $state<string | null>(null);
  const kept = $derived(remembered.find(({ terms }) => terms.game === game));
  const choices = $derived(kept && against(kept, 'lounge'));

  const gameField: Field<GameId> = $derived({
    label: 'Game',
    options: GAME_IDS.map((id) => ({ label: catalog[id].title, chosen: id === game, result: id })),
  });

  onMount(async () => {
    remembered = await Promise.all(GAME_IDS.map((id) => loadChoices(shelf, id, ['computer', 'device', 'lounge'])));
  });

  function pick({ terms }: Pick<Choices, 'terms'>): void {
    remembered = remembered.map((last) => (last === kept ? { ...last, terms } : last));
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!kept || !choices) return;
    void saveChoices(shelf, against(kept, kept.opponent));
    const answer = await send(choices.terms);
    if (answer.ok) onclose();
    else refusal = answer.reason;
  }
</script>

{#if choices}
  <div style:--accent={preferences.accentOf(choices.terms.game)}>
    <Dialog title={to ? `Challenge ${to.name}` : 'Invite by link'} {onclose}>
      <form class="stack" onsubmit={submit}>
        <Fields fields={[gameField]} onpick={(id) => (game = id)} />
        <Fields fields={fieldsFor(choices, ['lounge'])} onpick={pick} />
        {#if choices.terms.game === 'tangram'}<FigureField
            terms={choices.terms}
            onchange={(terms) => pick({ terms })}
          />{/if}
        {#if refusal}<p class="problem" role="alert">{refusal}</p>{/if}
        <div class="buttons">
          <button class="button primary" {@attach takeFocus}>{to ? 'Send challenge' : 'Make the link'}</button>
          <button class="button" type="button" onclick={onclose}>Cancel</button>
        </div>
      </form>
    </Dialog>
  </div>
{/if}
