<script lang="ts">
  import { openTutorial } from '@crosscade/client';
  import type { GameId } from '@crosscade/core/games';
  import { onDestroy, untrack } from 'svelte';
  import GameScreen from '../games/GameScreen.svelte';
  import { getArcade, playerName } from '../platform/arcade.ts';
  import { clock } from '../platform/clock.ts';
  import { links } from '../platform/routes.ts';
  import LoadFailure from '../widgets/LoadFailure.svelte';
  import Loading from '../widgets/Loading.svelte';

  const { game }: { game: GameId } = $props();
  const arcade = getArcade();
  const { preferences, router } = arcade;
  const handling = matchMedia('(hover: none) and (pointer: coarse)').matches ? 'touch' : 'keys';
  const opening = untrack(() =>
    openTutorial(game, { name: playerName(arcade), settings: preferences.settings, clock, handling }),
  );

  onDestroy(() => void opening.then((table) => table.close()).catch(() => undefined));
</script>

{#await opening}
  <Loading />
{:then table}
  <GameScreen {table} onleave={() => router.retreat(links.setup(game))} />
{:catch}
  <LoadFailure />
{/await}
