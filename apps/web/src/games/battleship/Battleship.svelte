<script lang="ts">
  import type { BattleshipIntent } from '@crosscade/core/client/battleship';
  import { phaseOf, presenter } from '@crosscade/core/client/battleship';
  import Cabinet from '../cabinet/Cabinet.svelte';
  import type { ScreenProps } from '../cabinet/sit.ts';
  import { sit } from '../cabinet/sit.ts';
  import Battle from './Battle.svelte';
  import Curtain from './Curtain.svelte';
  import Placement from './Placement.svelte';

  const { table, onleave }: ScreenProps<'battleship'> = $props();
  const sitting = sit(() => table, presenter);
  const { snapshot, ui } = $derived($sitting);
  const intend = (intent: BattleshipIntent): void => sitting.intend(intent);
</script>

<Cabinet {sitting} {onleave} typed={ui.typed}>
  <div class="waters">
    {#if snapshot.curtain && snapshot.view.shots.length === 0}
      <div class="drawn"><Curtain /></div>
    {:else if phaseOf(snapshot) === 'placing' && snapshot.seat !== null}
      <Placement scene={$sitting} seat={snapshot.seat} {intend} />
    {:else}
      <Battle scene={$sitting} {intend} />
    {/if}
  </div>
</Cabinet>

<style>
  .waters {
    container: waters / inline-size;
  }

  .drawn {
    max-width: 52rem;
    height: min(var(--room), 36rem);
    margin: 0 auto;
  }
</style>
