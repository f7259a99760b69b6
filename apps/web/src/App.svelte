<script lang="ts">
  import { untrack } from 'svelte';
  import { webGames } from './games/registry.ts';
  import type { Arcade } from './platform/arcade.ts';
  import { setArcade } from './platform/arcade.ts';
  import LazyScreen from './screens/LazyScreen.svelte';
  import Invite from './screens/lounge/Invite.svelte';
  import Searching from './screens/lounge/Searching.svelte';
  import Menu from './screens/Menu.svelte';
  import Message from './widgets/Message.svelte';
  import Page from './widgets/Page.svelte';
  import StorageWarning from './widgets/StorageWarning.svelte';

  const { arcade }: { arcade: Arcade } = $props();
  const { router, preferences, announcer, sounds, search, log } = setArcade(untrack(() => arcade));
  const { lounge } = $derived(arcade);
  const route = $derived(router.route);
  const page = $derived(
    route.screen === 'page' && Object.entries(webGames[route.game].pages ?? {}).find(([id]) => id === route.id)?.[1],
  );

  $effect.pre(() => {
    document.documentElement.dataset.theme = preferences.theme;
  });

  $effect.pre(() => log.trace(`screen: ${route.screen}`));
</script>

<svelte:window onclick={() => sounds.warmUp()} onkeydowncapture={() => sounds.warmUp()} />

<StorageWarning />

{#key route}
  {#if route.screen === 'menu'}
    <Menu />
  {:else if route.screen === 'setup'}
    <LazyScreen load={() => import('./screens/Setup.svelte')} props={{ game: route.game, query: route.query }} />
  {:else if route.screen === 'match'}
    <LazyScreen load={() => import('./screens/LocalMatch.svelte')} props={{ id: route.id }} />
  {:else if route.screen === 'daily'}
    <LazyScreen load={() => import('./screens/daily/Daily.svelte')} props={{ opened: route.day }} />
  {:else if route.screen === 'daily-puzzle'}
    <LazyScreen load={() => import('./screens/daily/DailyStart.svelte')} props={{ game: route.game, day: route.day }} />
  {:else if page}
    <LazyScreen load={page.load} props={{}} />
  {:else if route.screen === 'settings'}
    <LazyScreen load={() => import('./screens/Settings.svelte')} props={{}} />
  {:else if route.screen === 'tutorial'}
    <LazyScreen load={() => import('./screens/Tutorial.svelte')} props={{ game: route.game }} />
  {:else if route.screen === 'stats'}
    <LazyScreen load={() => import('./screens/history/Stats.svelte')} props={{}} />
  {:else if route.screen === 'replays'}
    <LazyScreen load={() => import('./screens/history/PastMatches.svelte')} props={{}} />
  {:else if route.screen === 'replay'}
    <LazyScreen load={() => import('./screens/history/Replay.svelte')} props={{ id: route.id }} />
  {:else if route.screen === 'help'}
    <LazyScreen load={() => import('./screens/Help.svelte')} props={{}} />
  {:else if route.screen === 'goodbye'}
    <LazyScreen load={() => import('./screens/Farewell.svelte')} props={{}} />
  {:else if route.screen === 'lost' || route.screen === 'page'}
    <Page title="Not found"><Message text="There is nothing at this address." /></Page>
  {:else if search.pending}
    <Searching />
  {:else if !lounge}
    <Page title="No lounge">
      <Message text="No lounge serves this page: ask your friend for the link that “crosscade host” shows." />
    </Page>
  {:else if route.screen === 'invite'}
    <Invite {lounge} code={route.code} />
  {:else}
    <LazyScreen load={() => import('./screens/lounge/LoungeScreen.svelte')} props={{ lounge, route }} />
  {/if}
{/key}

{#if lounge?.presence}
  <LazyScreen
    load={() => import('./screens/lounge/LoungeFollower.svelte')}
    props={{ presence: lounge.presence }}
    background
  />
{/if}

<div class="spoken-only narration" role="log" aria-live="polite" aria-label="Narration">
  {#each announcer.lines as { id, text } (id)}<p>{text}</p>{/each}
</div>

<style>
  /* Left at the foot of the page, its one pixel would make the page scroll. */
  .narration {
    top: 0;
  }
</style>
