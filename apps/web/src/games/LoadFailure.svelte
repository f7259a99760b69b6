<script lang="ts">
  import Message from '../widgets/Message.svelte';
  import Page from '../widgets/Page.svelte';
</script>

<Page title="Out of order">
  <Message text="The game could not be loaded: check your connection, and reload. Your match is kept.">
    <button class="button primary" onclick={() => location.reload()}>Reload</button>
  </Message>
</Page>
