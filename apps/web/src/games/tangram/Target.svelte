<script lang="ts">
  import type { Figure } from '@crosscade/core/games/tangram';
  import Icon from '../../widgets/Icon.svelte';
  import Inset from './Inset.svelte';
  import Silhouette from './Silhouette.svelte';

  const { figure, hidden }: { figure: Figure; hidden: boolean } = $props();
</script>

<Inset label="Target" title={figure.name}>
  <div>
    {#if hidden}<Icon name="pause" />{:else}<Silhouette outline={figure.outline} />{/if}
  </div>
</Inset>

<style>
  div {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    height: 100%;
    padding: 2px;
    color: var(--accent);
  }
</style>
