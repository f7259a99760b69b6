<!-- @component A screen whose code is fetched only when somebody goes there. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import type { Component } from 'svelte';
  import LoadFailure from '../games/LoadFailure.svelte';
  import Loading from '../widgets/Loading.svelte';

  interface Lazy {
    load: () => Promise<{ default: Component<Props> }>;
    props: Props;
    /** It works behind the screens, so nothing stands in for it. */
    unseen?: boolean;
  }

  const { load, props, unseen = false }: Lazy = $props();
</script>

{#await load()}
  {#if !unseen}<Loading />{/if}
{:then { default: Screen }}
  <Screen {...props} />
{:catch}
  <LoadFailure />
{/await}
