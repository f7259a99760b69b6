<!-- @component Loads the history of one of this device's players, and lets another be picked. -->
<script lang="ts">
  import type { StatsModel } from '@crosscade/client';
  import { loadStats } from '@crosscade/client';
  import type { Snippet } from 'svelte';
  import { onMount } from 'svelte';
  import { getArcade, playerName } from '../../platform/arcade.ts';
  import Fields from '../../widgets/Fields.svelte';

  const { children }: { children: Snippet<[StatsModel, reload: () => Promise<void>]> } = $props();
  const arcade = getArcade();
  const me = playerName(arcade);
  let wanted = me;
  let loaded = $state.raw<StatsModel | null>(null);

  async function load(name: string = wanted): Promise<void> {
    wanted = name;
    const stats = await loadStats(arcade.documents, me, name);
    if (name === wanted) loaded = stats;
  }

  onMount(() => void load());
</script>

<!-- Another tab may have played meanwhile. -->
<svelte:document onvisibilitychange={() => document.hidden || load()} />

{#if loaded}
  {#if loaded.players.options.length > 1}<div><Fields fields={[loaded.players]} onpick={load} /></div>{/if}
  {@render children(loaded, () => load())}
{/if}

<style>
  div {
    overflow-wrap: anywhere;
  }
</style>
