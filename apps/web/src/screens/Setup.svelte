<script lang="ts">
  import type { Choices, Opponent } from '@crosscade/client';
  import {
    ABOUT_FRIEND,
    against,
    catalog,
    loadChoices,
    saveChoices,
    setupOf,
    termsSchema,
    withFlags,
    withFriend,
  } from '@crosscade/client';
  import type { GameId } from '@crosscade/core/games';
  import { ok } from '@crosscade/core/kernel';
  import { onMount } from 'svelte';
  import FormRow from '../games/FormRow.svelte';
  import PageLink from '../games/PageLink.svelte';
  import { webGames } from '../games/registry.ts';
  import { loadFormRow } from '../games/screens.ts';
  import { getArcade, playerName } from '../platform/arcade.ts';
  import { takeFocus } from '../platform/focus.ts';
  import { startLocalMatch } from '../platform/local-tables.ts';
  import { onReconnect } from '../platform/reconnecting.svelte.ts';
  import { links } from '../platform/routes.ts';
  import Fields from '../widgets/Fields.svelte';
  import Icon from '../widgets/Icon.svelte';
  import Page from '../widgets/Page.svelte';

  /** With more fields than this, or more options in one, the poster gives up room to them. */
  const SHORT_FORM = 6;

  const { game, query }: { game: GameId; query: URLSearchParams } = $props();
  const seed = $derived(query.get('seed'));
  const arcade = getArcade();
  const { documents, router } = arcade;
  const { lounge } = $derived(arcade);
  const Poster = $derived(webGames[game].Poster);
  // The lounge deals its own matches, so a seed rules it out.
  const client = $derived(seed === null ? lounge?.presence?.client : undefined);
  const opponents: Opponent[] = $derived(client ? ['computer', 'device', 'lounge'] : ['computer', 'device']);
  let choices = $state.raw<Choices | null>(null);
  let friend = $state('');
  let refusal = $state<string | null>(null);

  onMount(async () => {
    // The game's own row is fetched first, so that it does not push the button from under a finger.
    const [last] = await Promise.all([loadChoices(documents, game, opponents), loadFormRow(game).catch(() => null)]);
    // A page of the game's may hand on terms, to be played against somebody.
    const { data: terms } = termsSchema.safeParse(router.historyState);
    const asked = terms
      ? ok(against({ ...last, terms }, last.opponent === 'alone' ? 'computer' : last.opponent))
      : withFlags(last, [...query]);
    [choices, refusal] = asked.ok ? [asked.value, null] : [last, asked.reason];
    friend = query.get('friend') ?? last.friend ?? '';
  });

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!choices) return;
    const named = choices.opponent === 'device' ? withFriend(choices, friend, playerName(arcade)) : ok(choices);
    if (!named.ok) return void (refusal = named.reason);
    choices = named.value;
    void saveChoices(documents, choices);
    if (choices.opponent !== 'lounge') return startLocalMatch(arcade, choices, seed);
    const answer = await client?.invite(choices.terms);
    if (answer?.ok === false) refusal = answer.reason;
    else router.go(links.lobby);
  }

  onReconnect(() => (refusal = null));
</script>

<Page title={catalog[game].title} {game}>
  {#if choices}
    {const { blurb, fields, actions } = $derived(
      setupOf(choices, { reach: opponents, house: lounge?.presence?.lobby.house }),
    )}
    <form
      class={[
        'panel',
        { long: fields.length > SHORT_FORM || fields.some(({ options }) => options.length > SHORT_FORM) },
      ]}
      onsubmit={start}
    >
      <div class="poster"><Poster /></div>
      <div class="stack">
        <h2>{blurb}</h2>
        <div class="rows">
          <Fields fields={fields.slice(0, 1)} onpick={(picked) => (choices = picked)} />
          {#if choices.opponent === 'device'}
            <label class="labelled">
              <span class="caption">Friend</span>
              <input
                class="text-field"
                autocomplete="off"
                spellcheck="false"
                placeholder="Their name"
                title={ABOUT_FRIEND}
                bind:value={friend}
              />
            </label>
          {/if}
          <Fields fields={fields.slice(1)} onpick={(picked) => (choices = picked)} />
        </div>
        <FormRow terms={choices.terms} {seed} onchange={(terms) => (choices &&= { ...choices, terms })} />
        {#if refusal}<p class="problem" role="alert">{refusal}</p>{/if}
        <div class="start">
          <button class="button primary" {@attach takeFocus}>
            Start <kbd class="for-keyboards" aria-hidden="true">Enter</kbd>
          </button>
        </div>
      </div>
    </form>
    <nav class="buttons" aria-label="More">
      {#each actions as action (action.label)}
        {#if action.kind === 'page'}
          <PageLink {...action} />
        {:else}
          <a class="button" href={links.tutorial(game)}><Icon name="play" /> {action.label}</a>
        {/if}
      {/each}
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

  .rows {
    display: grid;
    gap: clamp(0.5rem, 1.4dvh, 0.875rem);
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
