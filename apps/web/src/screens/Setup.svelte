<script lang="ts">
  import type { Choices, Opponent } from '@crosscade/core/client';
  import { against, catalog, fieldsFor, loadChoices, saveChoices, termsSchema } from '@crosscade/core/client';
  import type { GameId } from '@crosscade/core/games';
  import { onMount } from 'svelte';
  import { posters } from '../games/posters.ts';
  import { getArcade } from '../platform/arcade.ts';
  import { takeFocus } from '../platform/focus.ts';
  import { startLocalMatch } from '../platform/local-tables.ts';
  import { links } from '../platform/routes.ts';
  import Fields from '../widgets/Fields.svelte';
  import Icon from '../widgets/Icon.svelte';
  import Page from '../widgets/Page.svelte';
  import OwnWords from '../games/hangman/OwnWords.svelte';
  import FigureField from '../games/tangram/pages/FigureField.svelte';

  /** With more fields than this, or more options in one, the poster gives up room to them. */
  const SHORT_FORM = 6;

  const { game, seed }: { game: GameId; seed: string | null } = $props();
  const arcade = getArcade();
  const { shelf, router } = arcade;
  const { lounge } = $derived(arcade);
  const Poster = $derived(posters[game]);
  // The lounge deals its own matches, so a seed rules it out.
  const client = $derived(seed === null ? lounge?.presence?.client : undefined);
  const opponents: Opponent[] = $derived(client ? ['computer', 'device', 'lounge'] : ['computer', 'device']);
  let choices = $state.raw<Choices | null>(null);
  let refusal = $state<string | null>(null);

  onMount(async () => {
    const last = await loadChoices(shelf, game, opponents);
    // The gallery hands on the terms of a race.
    const { data: terms } = termsSchema.safeParse(router.luggage);
    choices = terms ? against({ ...last, terms }, last.opponent === 'alone' ? 'computer' : last.opponent) : last;
  });

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!choices) return;
    void saveChoices(shelf, choices);
    if (choices.opponent !== 'lounge') return startLocalMatch(arcade, choices, seed);
    const answer = await client?.invite(choices.terms);
    if (answer?.ok === false) refusal = answer.reason;
    else router.go(links.lobby);
  }
</script>

<Page title={catalog[game].title} {game}>
  {#if choices}
    {const fields = $derived(fieldsFor(choices, opponents, lounge?.presence?.lobby.house))}
    <form
      class={[
        'panel',
        { long: fields.length > SHORT_FORM || fields.some(({ options }) => options.length > SHORT_FORM) },
      ]}
      onsubmit={start}
    >
      <div class="poster"><Poster /></div>
      <div class="stack">
        <h2>{catalog[game].blurb}</h2>
        <Fields {fields} onpick={(picked) => (choices = picked)} />
        {#if choices.terms.game === 'tangram'}
          <FigureField terms={choices.terms} onchange={(terms) => (choices &&= { ...choices, terms })} />
        {/if}
        {#if choices.terms.game === 'hangman' && choices.opponent === 'alone'}
          <OwnWords terms={choices.terms} {seed} onchange={(terms) => (choices &&= { ...choices, terms })} />
        {/if}
        {#if refusal}<p class="problem" role="alert">{refusal}</p>{/if}
        <div class="start">
          <button class="button primary" {@attach takeFocus}>
            Start <kbd class="for-keyboards" aria-hidden="true">Enter</kbd>
          </button>
        </div>
      </div>
    </form>
    <nav class="buttons" aria-label="More">
      <a class="button" href={links.tutorial(game)}><Icon name="play" /> Tutorial</a>
      {#if game === 'tangram'}
        <a class="button" href={links.gallery}><Icon name="gallery" /> Gallery</a>
        <a class="button" href={links.scores}><Icon name="trophy" /> High scores</a>
      {/if}
    </nav>
  {/if}
</Page>

<style>
  form {
    padding: 0;
    overflow: clip;
  }

  .poster {
    height: clamp(4rem, 36dvh - 8.5rem, 12rem);
  }

  .long .poster {
    height: clamp(2.5rem, 36dvh - 15rem, 12rem);
  }

  .stack {
    padding: clamp(0.75rem, 3vw, 1.5rem);
  }

  h2 {
    font-size: clamp(0.9375rem, 3vw, 1.25rem);
  }

  .start {
    position: sticky;
    bottom: 0;
    display: grid;
    margin-block: -0.5rem -0.75rem;
    padding-block: 0.5rem 0.75rem;
    background: var(--panel);
  }

  button {
    min-height: 3.125rem;
    font-size: 1.125rem;
  }
</style>
