<!-- @component A screen whose code is fetched only when somebody goes there. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import LoadFailure from '../games/LoadFailure.svelte';

  const { load }: { load: () => Promise<{ default: Component }> } = $props();
</script>

{#await load() then { default: Screen }}
  <Screen />
{:catch}
  <LoadFailure />
{/await}
