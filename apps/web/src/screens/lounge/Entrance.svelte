<script lang="ts">
  import type { LoungeVisit } from '../../platform/lounge-visit.svelte.ts';
  import NameForm from '../../widgets/NameForm.svelte';
  import Page from '../../widgets/Page.svelte';

  const { lounge }: { lounge: LoungeVisit } = $props();
</script>

<Page title="Lounge">
  <div class="panel stack">
    {#if lounge.wait}
      <h2>You are at the door.</h2>
    {:else if lounge.moved}
      <h2>Your place is on your other device.</h2>
      <p class="dim">
        To bring it back, choose “Continue on another device” there, and open its link here. Somebody else can come in
        under another name.
      </p>
    {:else if lounge.shutOut}
      <h2>You are not in the lounge.</h2>
    {:else}
      <h2>What should the others call you?</h2>
    {/if}
    <NameForm {lounge} action="Enter" />
  </div>
</Page>
