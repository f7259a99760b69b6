<!-- @component A button to a page of a game's own, where the browser has a screen for it. -->
<script lang="ts">
  import type { PageAction } from '@crosscade/client';
  import { links } from '../platform/routes.ts';
  import Icon from '../widgets/Icon.svelte';
  import { webGames } from './registry.ts';

  const { game, id, label }: PageAction = $props();
  const page = $derived(webGames[game].pages?.[id]);
</script>

{#if page}<a class="button" href={links.page(game, id)}><Icon name={page.icon} /> {label}</a>{/if}
