<!-- @component Loads the history of one of this device's players, and lets another be picked. -->
<script lang="ts">
  import type { Field, HistoryEntry } from '@crosscade/core/client';
  import { loadHistory, playersHere } from '@crosscade/core/client';
  import { nameKey } from '@crosscade/core/protocol';
  import type { Snippet } from 'svelte';
  import { onMount } from 'svelte';
  import { getArcade, playerName } from '../../platform/arcade.ts';
  import Fields from '../../widgets/Fields.svelte';

  interface Loaded {
    readonly name: string;
    readonly history: readonly HistoryEntry[];
    readonly players: readonly string[];
  }

  const { children }: { children: Snippet<[Loaded, reload: () => Promise<void>]> } = $props();
  const arcade = getArcade();
  const me = playerName(arcade);
  let wanted = me;
  let loaded = $state.raw<Loaded | null>(null);

  async function load(name: string = wanted): Promise<void> {
    wanted = name;
    const [history, known] = await Promise.all([loadHistory(arcade.shelf, name), playersHere(arcade.shelf)]);
    const others = known.filter((player) => nameKey(player) !== nameKey(me));
    const players = [me, ...others, ...(name === me || others.includes(name) ? [] : [name])];
    if (name === wanted) loaded = { name, history, players };
  }

  const fieldFor = ({ name, players }: Loaded): Field<string> => ({
    label: 'Player',
    options: players.map((player) => ({ label: player, chosen: player === name, result: player })),
  });

  onMount(() => void load());
</script>

<!-- Another tab may have played meanwhile. -->
<svelte:document onvisibilitychange={() => document.hidden || load()} />

{#if loaded}
  {#if loaded.players.length > 1}<div><Fields fields={[fieldFor(loaded)]} onpick={load} /></div>{/if}
  {@render children(loaded, () => load())}
{/if}

<style>
  div {
    overflow-wrap: anywhere;
  }
</style>
