<script lang="ts">
  import type { LoungeVisit } from '../../platform/lounge-visit.svelte.ts';
  import NameForm from '../../widgets/NameForm.svelte';
  import Page from '../../widgets/Page.svelte';
  import Room from './Room.svelte';

  const { lounge }: { lounge: LoungeVisit } = $props();
</script>

{#if lounge.presence}
  <Page title="Lounge"><Room presence={lounge.presence} /></Page>
{:else}
  <Page title="Lounge">
    <div class="panel stack">
      <h2>What should the others call you?</h2>
      <NameForm {lounge} action="Enter" />
    </div>
  </Page>
{/if}
