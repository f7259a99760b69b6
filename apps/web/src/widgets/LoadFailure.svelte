<script lang="ts">
  import { getArcade } from '../platform/arcade.ts';
  import Message from './Message.svelte';
  import Page from './Page.svelte';

  const { documents, offline } = getArcade();
  const { warning } = documents;
  const unready = !navigator.onLine && offline.state !== 'ready';
  const cause = unready
    ? 'You are offline, and the arcade is not on this device yet: connect, reload, and choose Download now in the menu.'
    : 'This screen could not be loaded: check your connection, and reload.';
  const stakes = $derived($warning === null ? 'Any match in play is kept.' : 'A match that is not saved will be lost.');
</script>

<Page title={unready ? 'Offline' : 'Out of order'}>
  <Message text="{cause} {stakes}">
    <button class="button primary" onclick={() => location.reload()}>Reload</button>
  </Message>
</Page>
