<!-- @component A screen whose code is fetched only when somebody goes there. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import type { Component } from 'svelte';
  import LoadFailure from '../widgets/LoadFailure.svelte';
  import Loading from '../widgets/Loading.svelte';

  interface Lazy {
    load: () => Promise<{ default: Component<Props> }>;
    props: Props;
    /** It has no page of its own, so nothing shows while it loads. */
    background?: boolean;
  }

  const { load, props, background = false }: Lazy = $props();
</script>

{#await load()}
  {#if !background}<Loading />{/if}
{:then { default: Screen }}
  <Screen {...props} />
{:catch}
  <LoadFailure />
{/await}
