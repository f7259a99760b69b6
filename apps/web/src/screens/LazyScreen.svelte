<!-- @component A screen whose code is fetched only when somebody goes there. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import type { Component } from 'svelte';
  import LoadFailure from '../games/LoadFailure.svelte';

  const { load, props }: { load: () => Promise<{ default: Component<Props> }>; props: Props } = $props();
</script>

{#await load() then { default: Screen }}
  <Screen {...props} />
{:catch}
  <LoadFailure />
{/await}
