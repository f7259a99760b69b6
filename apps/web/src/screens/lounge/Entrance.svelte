<script lang="ts">
  import type { TabSession } from '../../platform/tab-session.svelte.ts';
  import NameForm from '../../widgets/NameForm.svelte';
  import Page from '../../widgets/Page.svelte';

  const { lounge }: { lounge: TabSession } = $props();
  const why = $derived(lounge.problem?.why);
</script>

<Page title="Lounge">
  <div class="panel stack">
    {#if lounge.state.wait}
      <h2>You are at the door.</h2>
    {:else if why === 'moved'}
      <h2>Your place is on your other device.</h2>
      <p class="dim">
        To bring it back, choose “Continue on another device” there, and open its link here. Somebody else can come in
        under another name.
      </p>
    {:else if why && !['name', 'password', 'later'].includes(why)}
      <h2>You are not in the lounge.</h2>
    {:else}
      <h2>What should the others call you?</h2>
    {/if}
    <NameForm {lounge} action="Enter" />
  </div>
</Page>
