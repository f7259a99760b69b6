<script lang="ts">
  import type { GameId } from '@crosscade/core/games';
  import Loading from '../widgets/Loading.svelte';
  import type { ScreenProps } from './frame/use-controller.ts';
  import LoadFailure from './LoadFailure.svelte';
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
