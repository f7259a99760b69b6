<!-- @component Opens one daily puzzle, and redirects to its match. -->
<script lang="ts">
  import type { Day } from '@crosscade/client';
  import { DAILY_GAMES, dailyTry, dayAt } from '@crosscade/client';
  import type { GameId } from '@crosscade/core/games';
  import { onMount } from 'svelte';
  import { getArcade, playerName } from '../../platform/arcade.ts';
  import { clock } from '../../platform/clock.ts';
  import { keepNewMatch } from '../../platform/local-tables.ts';
  import { links } from '../../platform/routes.ts';
  import LoadFailure from '../../widgets/LoadFailure.svelte';
  import Loading from '../../widgets/Loading.svelte';

  const { game, day }: { game: GameId; day: Day } = $props();
  const arcade = getArcade();
  const { documents, router } = arcade;
  let failed = $state(false);

  async function open(): Promise<void> {
    if (day > dayAt(clock.now()) || !DAILY_GAMES.includes(game)) return router.replace(links.daily());
    const { route } = router;
    const { match, id } = await dailyTry(documents, game, day, playerName(arcade));
    if (router.route === route) router.replace(keepNewMatch(documents, match, id));
  }

  onMount(() => void open().catch(() => (failed = true)));
</script>

{#if failed}<LoadFailure />{:else}<Loading />{/if}
