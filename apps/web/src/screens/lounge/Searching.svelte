<!-- @component Stands in for a lounge's screen until the lounge has answered. -->
<script lang="ts">
  import { links } from '../../platform/routes.ts';
  import Page from '../../widgets/Page.svelte';
  import Waiting from '../../widgets/Waiting.svelte';
</script>

<Page title="Lounge">
  <div class="panel stack">
    <Waiting text="Looking for the lounge…" />
    <p class="dim">This page keeps trying. If it takes long, check that you are on the same network as the host.</p>
    <a class="button" href={links.menu}>Back to the menu</a>
  </div>
</Page>
