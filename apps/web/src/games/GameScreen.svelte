<script lang="ts">
  import type { GameId } from '@crosscade/core/games';
  import LoadFailure from '../widgets/LoadFailure.svelte';
  import Loading from '../widgets/Loading.svelte';
  import type { ScreenProps } from './frame/use-controller.ts';
  import { loadScreen } from './screens.ts';

  const { table, onleave }: ScreenProps<GameId> = $props();
</script>

{#await loadScreen(table.game)}
  <Loading text="Setting up the board…" />
{:then Screen}
  <Screen {table} {onleave} />
{:catch}
  <LoadFailure />
{/await}
