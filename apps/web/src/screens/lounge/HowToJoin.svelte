<!-- @component The side of a projector's page that people scan, or type from. -->
<script lang="ts">
  import { isLoopback } from '@crosscade/client';
  import QrCode from '../../widgets/QrCode.svelte';
  import Wordmark from '../../widgets/Wordmark.svelte';

  const { url, link, label }: { url: string; link: string; label: string } = $props();
</script>

<section aria-label="How to join">
  <Wordmark />
  <QrCode {link} {label} />
  <p class="address" style:--letters={url.length}>{url}</p>
  {#if isLoopback(url)}<p class="problem">Only this machine can open it: start the lounge with --lan.</p>{/if}
</section>

<style>
  section {
    container-type: inline-size;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2.5vmin;
    text-align: center;
  }

  /* A letter of a monospaced face is about 0.6 em wide. */
  .address {
    font: 700 max(1rem, 160cqi / var(--letters)) var(--mono);
    overflow-wrap: anywhere;
  }

  .problem {
    font-size: max(0.875rem, 2.2vmin);
  }
</style>
