<!-- @component Something to read over a game, such as its guide or an analysis, with the way back always in sight. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { takeFocus } from '../../platform/focus.ts';
  import type { Link } from '../../platform/routes.ts';
  import Dialog from '../../widgets/Dialog.svelte';

  interface Props {
    title: string;
    wide?: boolean;
    /** A second way on. */
    link?: Link | null;
    onclose: () => void;
    children: Snippet;
  }

  const { title, wide, link, onclose, children }: Props = $props();
</script>

<Dialog {title} {wide} {onclose}>
  {@render children()}
  <div class="buttons">
    <button class="button primary" onclick={onclose} {@attach takeFocus}>Back to the game</button>
    {#if link}<a class="button" href={link.href}>{link.label}</a>{/if}
  </div>
</Dialog>

<style>
  .buttons {
    position: sticky;
    bottom: 0;
    background: var(--panel);
    box-shadow: 0 0.5rem 0 1rem var(--panel);
  }
</style>
