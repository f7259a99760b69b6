<script lang="ts">
  import { getArcade } from '../platform/arcade.ts';
  import Message from '../widgets/Message.svelte';
  import Page from '../widgets/Page.svelte';

  const { warning } = getArcade().documents;
  const stakes = $derived($warning === null ? 'Any match in play is kept.' : 'A match that is not saved will be lost.');
</script>

<Page title="Out of order">
  <Message text="This screen could not be loaded: check your connection, and reload. {stakes}">
    <button class="button primary" onclick={() => location.reload()}>Reload</button>
  </Message>
</Page>
