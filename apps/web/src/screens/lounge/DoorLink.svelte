<!-- @component Opens the link that a host shows. Its key replaces the password, and is taken out of the address bar. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { getArcade } from '../../platform/arcade.ts';
  import { links } from '../../platform/routes.ts';
  import type { TabSession } from '../../platform/tab-session.svelte.ts';
  import Searching from './Searching.svelte';

  const { lounge, doorKey }: { lounge: TabSession; doorKey: string } = $props();
  const { router } = getArcade();

  $effect(() => {
    if (!lounge.resuming) untrack(() => void lounge.useDoorKey(doorKey).then(() => router.replace(links.lobby)));
  });
</script>

<Searching />
