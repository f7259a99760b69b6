<!-- @component The lounge's address, large enough to be read and scanned from the back of a room. -->
<script lang="ts">
  import type { Lobby } from '@crosscade/client';
  import { isLoopback, loungeLink, sshCommand } from '@crosscade/client';
  import { BACK_TO_LOBBY, links } from '../../../platform/routes.ts';
  import QrCode from '../../../widgets/QrCode.svelte';
  import TopBar from '../../../widgets/TopBar.svelte';
  import Wordmark from '../../../widgets/Wordmark.svelte';

  const { lobby }: { lobby: Lobby } = $props();
  const { url, total, house, door } = $derived(lobby);
  const password = $derived(door.key === null ? 'Ask the host for the password' : 'The code needs no password');
</script>

<svelte:head><title>Join us · Crosscade</title></svelte:head>

<TopBar title="Join us" back={BACK_TO_LOBBY} />
<main>
  <QrCode link={loungeLink(lobby)} label="QR code of the lounge's address" />
  <div class="words">
    <Wordmark />
    <p class="dim">Scan the code, or open</p>
    <p class="address" style:--letters={url.length}>{url}</p>
    {#if house.ssh}<p class="dim">or type <code>{sshCommand(house.ssh)}</code></p>{/if}
    <p class="dim">{total} here{house.locked ? ` · ${password}` : ''}</p>
    {#if door.waiting.length > 0}<p><a href={links.house}>{door.waiting.length} waiting at the door</a></p>{/if}
    {#if isLoopback(url)}
      <p class="problem">
        Only this machine can open that address: start the lounge with <code>--lan</code> to let others in.
      </p>
    {/if}
  </div>
</main>

<style>
  main {
    display: grid;
    grid-template-columns: min(100%, 55dvh);
    gap: 1rem 3vw;
    place-content: center;
    align-items: center;
    min-height: calc(var(--screen) - 5rem);
    padding: 0 3vw 1rem;
  }

  .words {
    container-type: inline-size;
    display: grid;
    gap: 2.5vmin;
    font-size: max(1rem, 3.4vmin);
    text-align: center;
  }

  /* A letter of a monospaced face is about 0.6 em wide. */
  .address {
    font: 700 max(1.125rem, 160cqi / var(--letters)) var(--mono);
    overflow-wrap: anywhere;
  }

  .problem {
    font-size: max(0.875rem, 2.2vmin);
  }

  code {
    white-space: nowrap;
  }

  @media (orientation: landscape) {
    main {
      grid-template-columns: min(42vw, var(--screen) - 6.5rem) minmax(0, 1fr);
    }
  }
</style>
