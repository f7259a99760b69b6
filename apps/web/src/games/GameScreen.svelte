<script lang="ts">
  import type { GameId } from '@crosscade/core/games';
  import type { ScreenProps } from './frame/use-controller.ts';
  import LoadFailure from './LoadFailure.svelte';
  import { loadScreen } from './screens.ts';

  const { table, onleave }: ScreenProps<GameId> = $props();
</script>

{#await loadScreen(table.game) then Screen}
  <Screen {table} {onleave} />
{:catch}
  <LoadFailure />
{/await}
