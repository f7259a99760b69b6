<script lang="ts">
  import { getArcade } from '../platform/arcade.ts';
  import { download } from '../platform/files.ts';
  import Icon from './Icon.svelte';

  const { log } = getArcade();
</script>

<section class="panel stack">
  <h2 class="caption">Troubleshooting</h2>
  <p class="dim">
    The log tells what has happened since this page was loaded, so save it before you reload. It holds no secret word,
    chat or token, and stays on this device until you send it.
  </p>
  <button class="button" onclick={() => download('crosscade.log', log.text, 'text/plain')}>
    <Icon name="download" /> Save the log
  </button>
</section>

<style>
  section {
    gap: 0.625rem;
  }

  p {
    font-size: 0.875rem;
  }
</style>
